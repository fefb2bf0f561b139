#include "platform/color.h"

#include <math.h>

GdkRGBA app_rgba(uint32_t rgb)
{
    return (GdkRGBA){(rgb >> 16) / 255.0F, (rgb >> 8 & 0xFF) / 255.0F, (rgb & 0xFF) / 255.0F, 1};
}

void app_set_source_color(cairo_t *cr, uint32_t rgb, double alpha)
{
    GdkRGBA color = app_rgba(rgb);
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, alpha);
}

uint32_t app_ink_for(uint32_t rgb)
{
    GdkRGBA color = app_rgba(rgb);
    double luminance = 0.2126 * powf(color.red, 2.2F) + 0.7152 * powf(color.green, 2.2F) +
                       0.0722 * powf(color.blue, 2.2F);
    return luminance > 0.22 ? 0x1B1B22 : 0xFFFFFF;
}
