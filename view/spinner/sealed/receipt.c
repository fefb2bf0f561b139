/* Receipts on their way in, to be checked, and on their way out. */
#include <string.h>

#include "view/host.h"
#include "view/link.h"
#include "view/spinner/sealed/session.h"
#include "view/spinner/sealed/state.h"
#include "view/spinner/sealed/wording.h"
#include "view/wording/sentence.h"

static void refuse(ViewSealed *sealed, const TsrError *error, bool is_disproved)
{
    sealed->role = VIEW_SEALED_CHECKING;
    sealed->failure = *error;
    sealed->is_disproved = is_disproved;
    view_sealed_hold(sealed, NULL, 0);
    view_sealed_tell(sealed, 0);
}

/* Takes over what was read. If that is NULL, `error` says why. */
static void judge(ViewSealed *sealed, TsrRaffle *raffle, TsrError *error)
{
    if (!raffle) {
        refuse(sealed, error, error->code == TSR_ERROR_INVALID);
        return;
    }
    if (!tsr_raffle_public(raffle)) {
        tsr_raffle_free(raffle);
        view_fail(error, TSR_ERROR_INVALID,
                  "this raffle is sealed, and not drawn yet. Ask its host for the receipt after "
                  "the draw. If you are the host, finish or discard any other raffle, and open "
                  "this file in the desktop app on the computer that sealed it");
        refuse(sealed, error, false);
        return;
    }
    sealed->role = VIEW_SEALED_CHECKING;
    view_sealed_hold(sealed, raffle, view_motion_is_reduced() ? tsr_raffle_count(raffle) : 0);
    /* The pause before the replay leaves time to read the verdict. */
    sealed->is_replaying = !view_motion_is_reduced();
    view_sealed_tell(sealed, sealed->is_replaying ? VIEW_SPINNER_AWAIT_NEXT : 0);
}

void view_sealed_check(ViewSealed *sealed, const void *bytes, size_t size, const char *name)
{
    TsrError error;
    judge(sealed, tsr_raffle_parse(bytes, size, name, &error), &error);
}

/* A verdict may be on a projector, so it starts with its reason and names no folder. */
static void drop_path(TsrError *error, const char *path)
{
    g_autoptr(GString) message = g_string_new(error->message);
    g_autofree char *start = g_strconcat(path, ": ", NULL);
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_has_prefix(message->str, start))
        g_string_erase(message, 0, (gssize)strlen(start));
    else
        g_string_replace(message, path, name, 1);
    g_strlcpy(error->message, message->str, sizeof error->message);
}

void view_sealed_check_file(ViewSealed *sealed, const char *path)
{
    TsrError error;
    TsrRaffle *raffle = tsr_raffle_read(path, &error);
    if (!raffle)
        drop_path(&error, path);
    judge(sealed, raffle, &error);
}

void view_sealed_check_link(ViewSealed *sealed, const char *fragment)
{
    TsrError error;
    g_autofree char *text = view_link_unpack(VIEW_LINK_RECEIPT, fragment, &error);
    if (text)
        view_sealed_check(sealed, text, strlen(text), NULL);
    else
        refuse(sealed, &error, false);
}

void view_sealed_check_earlier(ViewSealed *sealed, const char *id)
{
    TsrError error;
    judge(sealed, tsr_raffle_load(NULL, id, &error), &error);
}

void view_sealed_compare(ViewSealed *sealed, const char *seal)
{
    if (sealed->page.step != VIEW_SEALED_HOLDS)
        return;
    bool differed = sealed->page.match == VIEW_SEAL_DIFFERS;
    g_free(sealed->typed_seal);
    sealed->typed_seal = g_strdup(seal);
    view_sealed_tell(sealed, 0);
    if (sealed->page.match == VIEW_SEAL_DIFFERS && !differed) {
        sealed->is_replaying = false;
        view_reveal_rest(&sealed->reveal, sealed->raffle, 0);
        view_sealed_tell(sealed, 0);
    }
}

char *view_sealed_seal_text(const ViewSealed *sealed)
{
    return view_grouped_seal(sealed->raffle ? tsr_raffle_seal(sealed->raffle) : "", ' ');
}

char *view_sealed_receipt(const ViewSealed *sealed)
{
    return sealed->page.has_receipt ? tsr_raffle_to_text(sealed->raffle) : NULL;
}

char *view_sealed_file_name(const ViewSealed *sealed)
{
    return g_strdup_printf("raffle-receipt-%.8s.json",
                           sealed->raffle ? tsr_raffle_seal(sealed->raffle) : "");
}

char *view_sealed_link(const ViewSealed *sealed, TsrError *error)
{
    g_autofree char *receipt = view_sealed_receipt(sealed);
    char *link = receipt ? view_link_pack(VIEW_LINK_RECEIPT, receipt, NULL) : NULL;
    if (!link)
        view_fail(error, TSR_ERROR_LIMIT,
                  "this raffle has too many entries for a link or a QR code; save the receipt and "
                  "send the file, which anyone can drop on this site");
    return link;
}
