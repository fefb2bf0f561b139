#include "puzzle/solver/positions/room.h"

/* From cells to tiles. The index after the last tile stands for every wall. */
typedef struct {
    TsrBounds bounds;
    TsrTile wall;
    TsrTile *tiles;
} Map;

static void map_clear(Map *map)
{
    g_free(map->tiles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Map, map_clear)

static Map map_of(const TsrBoard *board)
{
    TsrBounds bounds = tsr_board_bounds(board);
    int area = bounds.width * bounds.height;
    Map map = {bounds, (TsrTile)tsr_board_tile_count(board), g_new(TsrTile, area)};
    for (int i = 0; i < area; i++)
        map.tiles[i] = map.wall;
    for (TsrTile tile = 0; tile < map.wall; tile++) {
        TsrCell cell = tsr_board_tile(board, tile);
        map.tiles[(cell.y - bounds.y) * bounds.width + cell.x - bounds.x] = tile;
    }
    return map;
}

static TsrTile tile_at(const Map *map, TsrCell cell)
{
    int x = cell.x - map->bounds.x;
    int y = cell.y - map->bounds.y;
    bool inside = x >= 0 && x < map->bounds.width && y >= 0 && y < map->bounds.height;
    return inside ? map->tiles[y * map->bounds.width + x] : map->wall;
}

/* Gives `room` to every tile that can be reached from `first`. */
static void flood(const TsrBoard *board, const Map *map, TsrTile first, TsrBoard *room,
                  TsrBoard **room_of)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(TsrTile));
    g_array_append_val(found, first);
    room_of[first] = room;
    for (guint i = 0; i < found->len; i++) {
        TsrCell cell = tsr_board_tile(board, g_array_index(found, TsrTile, i));
        for (TsrDirection direction = 0; direction <= TSR_RIGHT; direction++) {
            TsrTile tile = tile_at(map, tsr_cell_step(cell, direction));
            if (tile != map->wall && !room_of[tile]) {
                room_of[tile] = room;
                g_array_append_val(found, tile);
            }
        }
    }
}

static int compare_block_counts(const void *a, const void *b)
{
    return (int)tsr_board_block_count(*(TsrBoard *const *)a) -
           (int)tsr_board_block_count(*(TsrBoard *const *)b);
}

GPtrArray *tsr_board_rooms(const TsrBoard *board)
{
    GPtrArray *rooms = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_board_free);
    g_auto(Map) map = map_of(board);
    g_autofree TsrBoard **room_of = g_new0(TsrBoard *, map.wall);
    for (TsrTile tile = 0; tile < map.wall; tile++) {
        if (!room_of[tile]) {
            TsrBoard *room = tsr_board_new();
            g_ptr_array_add(rooms, room);
            flood(board, &map, tile, room, room_of);
        }
        tsr_board_add_tile(room_of[tile], tsr_board_tile(board, tile), NULL);
    }
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        tsr_board_add_plate(room_of[tile_at(&map, plate.cell)], plate, NULL);
    }
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        tsr_board_add_block(room_of[tile_at(&map, block.cell)], block, NULL);
    }
    g_ptr_array_sort(rooms, compare_block_counts);
    return rooms;
}

/* The three bits of `symmetry` mirror x, mirror y, and swap the two. */
static TsrCell transform(TsrBounds bounds, TsrCell cell, unsigned symmetry)
{
    int x = symmetry & 1U ? bounds.x + bounds.width - 1 - cell.x : cell.x - bounds.x;
    int y = symmetry & 2U ? bounds.y + bounds.height - 1 - cell.y : cell.y - bounds.y;
    return symmetry & 4U ? (TsrCell){bounds.x + y, bounds.y + x}
                         : (TsrCell){bounds.x + x, bounds.y + y};
}

/* NULL unless the transform leaves the tiles and plates as they are. */
static TsrTile *image_under(const TsrBoard *board, const Map *map, unsigned symmetry)
{
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        TsrCell cell = transform(map->bounds, plate.cell, symmetry);
        const TsrPlate *twin = tsr_board_plate_at(board, cell);
        if (!twin || twin->color != plate.color)
            return NULL;
    }
    g_autofree TsrTile *image = g_new(TsrTile, map->wall);
    for (TsrTile tile = 0; tile < map->wall; tile++) {
        image[tile] = tile_at(map, transform(map->bounds, tsr_board_tile(board, tile), symmetry));
        if (image[tile] == map->wall)
            return NULL;
    }
    return g_steal_pointer(&image);
}

static bool are_interchangeable(const TsrBoard *board, TsrBlock a, TsrBlock b)
{
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        if (tsr_block_powers(a, plate) != tsr_block_powers(b, plate))
            return false;
    }
    return true;
}

static void group_blocks(TsrRoom *room, const Map *map)
{
    bool grouped[TSR_BOARD_MAX_BLOCKS] = {0};
    uint16_t count = 0;
    for (unsigned first = 0; first < room->blocks; first++) {
        if (grouped[first])
            continue;
        TsrBlock leader = tsr_board_block(room->board, first);
        for (unsigned i = first; i < room->blocks; i++) {
            TsrBlock block = tsr_board_block(room->board, i);
            if (grouped[i] || !are_interchangeable(room->board, leader, block))
                continue;
            grouped[i] = true;
            room->group_of[count] = (uint16_t)room->groups;
            room->start[count++] = tile_at(map, block.cell);
        }
        bool *powers = &room->powers[(size_t)room->groups * room->tiles];
        for (unsigned i = 0; i < room->plates; i++)
            powers[room->plate_tile[i]] = tsr_block_powers(leader, tsr_board_plate(room->board, i));
        room->group_start[++room->groups] = count;
    }
}

static void lay_track(TsrRoom *room, const Map *map, TsrDirection direction)
{
    TsrTrack *track = &room->tracks[direction];
    track->place_of = g_new(uint16_t, room->tiles);
    track->tile_at = g_new0(TsrTile, 1 + room->tiles + TSR_OVERRUN);
    track->ends = g_new0(uint64_t, tsr_track_ends_length(room));
    uint16_t place = 0;
    for (unsigned first = 0; first < room->tiles; first++) {
        TsrCell cell = tsr_board_tile(room->board, first);
        if (tile_at(map, tsr_cell_step(cell, tsr_direction_opposite(direction))) != map->wall)
            continue;
        for (; tile_at(map, cell) != map->wall; cell = tsr_cell_step(cell, direction)) {
            track->tile_at[++place] = tile_at(map, cell);
            track->place_of[tile_at(map, cell)] = place;
        }
        track->ends[place / 64] |= UINT64_C(1) << (place % 64);
    }
}

TsrRoom *tsr_room_new(const TsrBoard *board)
{
    g_auto(Map) map = map_of(board);
    TsrRoom *room = g_new0(TsrRoom, 1);
    room->board = board;
    room->tiles = map.wall;
    room->blocks = (unsigned)tsr_board_block_count(board);
    room->plates = (unsigned)tsr_board_plate_count(board);
    for (TsrDirection direction = 0; direction <= TSR_RIGHT; direction++)
        lay_track(room, &map, direction);
    for (unsigned symmetry = 0; symmetry < TSR_MAX_SYMMETRIES; symmetry++) {
        TsrTile *image = image_under(board, &map, symmetry);
        if (image)
            room->image[room->symmetries++] = image;
    }
    for (unsigned i = 0; i < room->plates; i++)
        room->plate_tile[i] = tile_at(&map, tsr_board_plate(board, i).cell);
    room->powers = g_new0(bool, (size_t)room->blocks * room->tiles);
    group_blocks(room, &map);
    return room;
}

void tsr_room_free(TsrRoom *room)
{
    for (unsigned i = 0; i < room->symmetries; i++)
        g_free(room->image[i]);
    for (unsigned i = 0; i < TSR_DIRECTIONS; i++) {
        g_free(room->tracks[i].place_of);
        g_free(room->tracks[i].tile_at);
        g_free(room->tracks[i].ends);
    }
    g_free(room->powers);
    g_free(room);
}
