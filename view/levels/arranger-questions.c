/* What the arranger asks. */
#include "view/levels/arranger.h"

ViewQuestion view_move_question(const char *name)
{
    return (ViewQuestion){
        "Move Level",
        name,
        {view_cancel(), {"move", "_Move", VIEW_SUGGESTED}},
    };
}

ViewQuestion view_title_page_question(void)
{
    return (ViewQuestion){
        "Page Title",
        "It shows above the page, and goes with it into a pack.",
        {view_cancel(), {"title", "_Set Title", VIEW_SUGGESTED}},
    };
}

ViewQuestion view_move_page_question(void)
{
    return (ViewQuestion){
        "Move Page",
        "Which page should it become? Its levels get new numbers, and keep your scores.",
        {view_cancel(), {"move", "_Move", VIEW_SUGGESTED}},
    };
}
