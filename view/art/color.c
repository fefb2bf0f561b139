#include "view/art/color.h"

#include <math.h>

ViewColor view_color(uint32_t rgb, double alpha)
{
    return (ViewColor){(rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0, alpha};
}

static double shaded(double level, double shade)
{
    return shade > 0 ? level + (1 - level) * shade : level * (1 + shade);
}

ViewColor view_shaded(uint32_t rgb, double shade, double alpha)
{
    ViewColor color = view_color(rgb, alpha);
    return (ViewColor){shaded(color.red, shade), shaded(color.green, shade),
                       shaded(color.blue, shade), alpha};
}

ViewColor view_faded(ViewColor color, double alpha)
{
    color.alpha *= alpha;
    return color;
}

uint32_t view_ink_for(uint32_t rgb)
{
    ViewColor color = view_color(rgb, 1);
    double luminance = 0.2126 * pow(color.red, 2.2) + 0.7152 * pow(color.green, 2.2) +
                       0.0722 * pow(color.blue, 2.2);
    return luminance > 0.22 ? 0x1B1B22 : 0xFFFFFF;
}
