#include "spinner/sealed/sign.h"

struct _AppSealedSign {
    GtkWidget parent;
    GtkWidget *label;
};

G_DEFINE_FINAL_TYPE(AppSealedSign, app_sealed_sign, GTK_TYPE_WIDGET)

void app_sealed_sign_show(AppSealedSign *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(self->label), text);
}

const char *app_sealed_sign_text(AppSealedSign *self)
{
    return gtk_label_get_text(GTK_LABEL(self->label));
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *label = APP_SEALED_SIGN(widget)->label;
    GtkRequisition size;
    gtk_widget_get_preferred_size(label, NULL, &size);
    float scale = MIN((float)width / (float)size.width, (float)height / (float)size.height);
    graphene_point_t corner = {((float)width - scale * (float)size.width) / 2,
                               ((float)height - scale * (float)size.height) / 2};
    gtk_widget_allocate(label, size.width, size.height, -1,
                        gsk_transform_scale(gsk_transform_translate(NULL, &corner), scale, scale));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&APP_SEALED_SIGN(object)->label, gtk_widget_unparent);
    G_OBJECT_CLASS(app_sealed_sign_parent_class)->dispose(object);
}

static void app_sealed_sign_class_init(AppSealedSignClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sealedsign");
}

static void app_sealed_sign_init(AppSealedSign *self)
{
    self->label = gtk_label_new(NULL);
    gtk_widget_set_parent(self->label, GTK_WIDGET(self));
}
