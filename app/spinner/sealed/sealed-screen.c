#include "spinner/sealed/sealed-screen.h"

struct _AppSealedScreen {
    AppCover parent;
};

G_DEFINE_FINAL_TYPE(AppSealedScreen, app_sealed_screen, APP_TYPE_COVER)

void app_sealed_screen_check_receipt(AppSealedScreen *self)
{
    app_cover_open(APP_COVER(self));
}

static void app_sealed_screen_class_init(AppSealedScreenClass *class)
{
}

static void app_sealed_screen_init(AppSealedScreen *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_BUTTON, "label", "Back", "action-name",
                                                  "cover.close", NULL));
}
