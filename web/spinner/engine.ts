import type { Calls } from '#bindings/spinner';
import type { Engine } from '../bridge/engine';

export type SpinnerEngine = Engine<Calls>;
