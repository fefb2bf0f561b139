#include "board/screen.h"

#include "widgets/page.h"

void app_style_board_screen(GtkWidget *screen)
{
    static bool loaded;
    if (!loaded)
        app_load_style("/org/tessera/Tessera/board/board.css");
    loaded = true;
    gtk_widget_add_css_class(screen, "board-screen");
}
