#include "codes/code-model.h"

struct _AppCodeModel {
    GObject parent;
    ViewCodeList *list;
    guint count; /* that GTK has been told of */
    GtkBitset *selected;
};

static void list_model_init(GListModelInterface *model);
static void selection_model_init(GtkSelectionModelInterface *model);

G_DEFINE_FINAL_TYPE_WITH_CODE(AppCodeModel, app_code_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

AppCodeModel *app_code_model_new(ViewCodeList *list)
{
    AppCodeModel *self = g_object_new(app_code_model_get_type(), NULL);
    self->list = view_code_list_ref(list);
    return self;
}

void app_code_model_catch_up(AppCodeModel *self)
{
    guint before = self->count;
    self->count = view_code_list_count(self->list);
    if (self->count > before)
        g_list_model_items_changed(G_LIST_MODEL(self), before, 0, self->count - before);
}

static unsigned count_selected(void *selected, unsigned first, unsigned count)
{
    return (unsigned)gtk_bitset_get_size_in_range(selected, first, first + count - 1);
}

ViewCodeSelection app_code_model_selection(AppCodeModel *self)
{
    return (ViewCodeSelection){count_selected, self->selected};
}

static GType item_type(GListModel *model)
{
    return GTK_TYPE_STRING_OBJECT;
}

static guint item_count(GListModel *model)
{
    return APP_CODE_MODEL(model)->count;
}

static gpointer item_at(GListModel *model, guint index)
{
    if (index >= item_count(model))
        return NULL;
    g_autofree char *code = view_code_list_at(APP_CODE_MODEL(model)->list, index);
    return gtk_string_object_new(code);
}

static void list_model_init(GListModelInterface *model)
{
    model->get_item_type = item_type;
    model->get_n_items = item_count;
    model->get_item = item_at;
}

static gboolean is_selected(GtkSelectionModel *model, guint index)
{
    return gtk_bitset_contains(APP_CODE_MODEL(model)->selected, index);
}

/* What the result holds outside the range is left open by GTK. */
static GtkBitset *selection_in_range(GtkSelectionModel *model, guint first, guint count)
{
    return gtk_bitset_ref(APP_CODE_MODEL(model)->selected);
}

/* Every way of selecting ends here: the codes in `mask` take their state from `wanted`. */
static gboolean set_selection(GtkSelectionModel *model, GtkBitset *wanted, GtkBitset *mask)
{
    AppCodeModel *self = APP_CODE_MODEL(model);
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, self->count);
    g_autoptr(GtkBitset) changed = gtk_bitset_copy(wanted);
    gtk_bitset_difference(changed, self->selected);
    gtk_bitset_intersect(changed, mask);
    gtk_bitset_intersect(changed, all);
    if (gtk_bitset_is_empty(changed))
        return TRUE;
    gtk_bitset_difference(self->selected, changed);
    guint first = gtk_bitset_get_minimum(changed);
    gtk_selection_model_selection_changed(model, first,
                                          gtk_bitset_get_maximum(changed) - first + 1);
    return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *model)
{
    model->is_selected = is_selected;
    model->get_selection_in_range = selection_in_range;
    model->set_selection = set_selection;
}

static void finalize(GObject *object)
{
    AppCodeModel *self = APP_CODE_MODEL(object);
    view_code_list_unref(self->list);
    gtk_bitset_unref(self->selected);
    G_OBJECT_CLASS(app_code_model_parent_class)->finalize(object);
}

static void app_code_model_class_init(AppCodeModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void app_code_model_init(AppCodeModel *self)
{
    self->selected = gtk_bitset_new_empty();
}
