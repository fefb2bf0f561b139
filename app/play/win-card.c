#include "play/win-card.h"

#include <inttypes.h>

#include "board/keys.h"
#include "platform/accessibility.h"
#include "view/board/wording.h"

struct _AppWinCard {
    AdwBin parent;
    GtkLabel *verdict, *note, *moves, *distance, *creator_moves, *creator_distance;
    GtkBox *buttons;
    char *spoken;
};

G_DEFINE_FINAL_TYPE(AppWinCard, app_win_card, ADW_TYPE_BIN)

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *suggested = NULL;
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(APP_WIN_CARD(widget)->buttons));
         button; button = gtk_widget_get_next_sibling(button)) {
        gtk_widget_remove_css_class(button, "suggested-action");
        if (gtk_widget_get_visible(button))
            suggested = button;
    }
    gtk_widget_add_css_class(suggested, "suggested-action");
    return gtk_widget_grab_focus(suggested);
}

static void finalize(GObject *object)
{
    g_free(APP_WIN_CARD(object)->spoken);
    G_OBJECT_CLASS(app_win_card_parent_class)->finalize(object);
}

static void app_win_card_class_init(AppWinCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/play/win-card.ui");
    gtk_widget_class_bind_template_child(widget, AppWinCard, verdict);
    gtk_widget_class_bind_template_child(widget, AppWinCard, note);
    gtk_widget_class_bind_template_child(widget, AppWinCard, moves);
    gtk_widget_class_bind_template_child(widget, AppWinCard, distance);
    gtk_widget_class_bind_template_child(widget, AppWinCard, creator_moves);
    gtk_widget_class_bind_template_child(widget, AppWinCard, creator_distance);
    gtk_widget_class_bind_template_child(widget, AppWinCard, buttons);
}

static void app_win_card_init(AppWinCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *app_win_card_add_button(AppWinCard *self, const char *label, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);
    gtk_box_append(self->buttons, button);
    return button;
}

static void show_number(GtkLabel *label, const char *name, int64_t number)
{
    g_autofree char *text = number > 0 ? g_strdup_printf("%" PRId64, number) : g_strdup("–");
    g_autofree char *spoken = g_strconcat(name, ": ", number > 0 ? text : "none", NULL);
    gtk_label_set_text(label, text);
    app_name_control(GTK_WIDGET(label), spoken);
}

void app_win_card_fill(AppWinCard *self, TsrLevelState rating, TsrScore score, TsrScore creator,
                       const char *note)
{
    const char *verdict = rating == TSR_LEVEL_BEATEN    ? "You Beat the Creator!"
                          : rating == TSR_LEVEL_MATCHED ? "You Matched the Creator!"
                                                        : "Solved!";
    gtk_label_set_text(self->verdict, verdict);
    g_object_set(self->note, "label", note, "visible", note != NULL, NULL);
    show_number(self->moves, "Your moves", score.moves);
    show_number(self->distance, "Your distance", score.distance);
    show_number(self->creator_moves, "Creator’s moves", creator.moves);
    show_number(self->creator_distance, "Creator’s distance", creator.distance);

    g_autofree char *moves = view_spell_moves(score.moves);
    g_free(self->spoken);
    self->spoken = g_strdup_printf("%s %s, distance %" PRId64 ". %s", verdict, moves,
                                   score.distance, note ? note : "");
}

void app_win_card_announce(AppWinCard *self)
{
    app_announce(GTK_WIDGET(self), self->spoken);
}
