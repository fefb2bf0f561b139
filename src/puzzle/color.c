#include <tessera/puzzle.h>

typedef struct {
    const char *name;
    uint32_t rgb;
    const char *symbol;
} Look;

/* The first few differ most for colour-blind players, and all show on light and on dark. */
static const Look palette[TSR_PALETTE_SIZE] = {
    {"blue", 0x3584e4, "●"},   {"orange", 0xff7800, "▲"}, {"green", 0x26a269, "■"},
    {"purple", 0xa347ba, "◆"}, {"yellow", 0xe5b50a, "▼"}, {"red", 0xe01b24, "✚"},
    {"teal", 0x1fb5c4, "◗"},   {"pink", 0xf06ba8, "✖"},
};
static const Look wildcard = {"any", 0x8d8c95, "★"};

const char *tsr_color_name(int color)
{
    return color < 0 ? wildcard.name : palette[color % TSR_PALETTE_SIZE].name;
}

uint32_t tsr_color_rgb(int color)
{
    return color < 0 ? wildcard.rgb : palette[color % TSR_PALETTE_SIZE].rgb;
}

const char *tsr_color_symbol(int color)
{
    if (color < 0)
        return wildcard.symbol;
    int lap = color / TSR_PALETTE_SIZE;
    return palette[(color % TSR_PALETTE_SIZE + lap) % TSR_PALETTE_SIZE].symbol;
}

bool tsr_block_powers(TsrBlock block, TsrPlate plate)
{
    return block.kind == TSR_BLOCK_STANDARD &&
           (block.color == plate.color || block.color == TSR_COLOR_ANY ||
            plate.color == TSR_COLOR_ANY);
}
