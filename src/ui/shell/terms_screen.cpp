#include "ui/shell/terms_screen.hpp"

#include "base/text.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::Content;

void run_lettered(Console& console, ActionMenu choices) {
    assign_hotkeys(choices.menu);
    choices.run(console, blank);
}

ActionMenu origins(const Theme& theme, const Content& content, const view::Book& book,
                   content::ClassRef role, content::OriginRef& chosen) {
    ActionMenu choices{{"Your origin"}};
    choices.add({"None", 0, "The class's own kit and rules."}, [&chosen] { chosen = {}; });
    for (const content::OriginRef origin : content.all<content::OriginDef>()) {
        const content::OriginDef& def = content[origin];
        if (def.role == role && book.opens(content, origin)) {
            choices.add({capitalised(def.name), 0, def.description},
                        [&chosen, origin] { chosen = origin; });
        } else if (def.role == role) {
            choices.add({capitalised(def.name), 0,
                         "A feat opens it. " + content[def.opened_by].description, theme.quiet(),
                         "closed"},
                        [] {});
        }
    }
    return choices;
}

ActionMenu vows(const Content& content, content::VowRef& chosen) {
    ActionMenu choices{{"Your vow"}};
    choices.add({"None"}, [&chosen] { chosen = {}; });
    for (const content::VowRef vow : content.all<content::VowDef>()) {
        choices.add({.label = capitalised(content[vow].name),
                     .detail = content[vow].description,
                     .aside = fmt::format("+{}%", content[vow].score)},
                    [&chosen, vow] { chosen = vow; });
    }
    return choices;
}

ActionMenu tellings(const Content& content, const view::Book& book, int& chosen) {
    ActionMenu choices{
        {"The telling", {}, "Each keeps the rules of those before it, and a win opens the next."}};
    choices.add({"0: As it is usually told."}, [&chosen] { chosen = 0; });
    for (const content::TellingDef* each :
         view::tellings_up_to(content, book.hardest_open(content))) {
        choices.add({.label = fmt::format("{}: {}", each->number, each->rule),
                     .aside = fmt::format("+{}%", each->number * content.tuning.score.per_telling)},
                    [&chosen, each] { chosen = each->number; });
    }
    return choices;
}

} // namespace

std::optional<view::TermsInForce> ask_terms(Console& console, const Content& content,
                                            const view::Book& book, content::ClassRef role,
                                            view::TermsInForce terms) {
    const auto named = [&](auto ref) { return ref ? content[ref].name : std::string{"none"}; };
    for (bool begins = !book.has_a_game(); !begins;) {
        ActionMenu choices{{capitalised(content[content[role].body].look.name)}};
        choices.add({"Begin", U'b'}, [&] { begins = true; });
        choices.add(
            {"Origin: " + named(terms.origin), U'o', "Another kit, and one changed rule."}, [&] {
                run_lettered(console, origins(console.theme, content, book, role, terms.origin));
            });
        choices.add(
            {"Vow: " + named(terms.vow), U'v', "Give something up, for a gift and a higher score."},
            [&] { run_lettered(console, vows(content, terms.vow)); });
        if (book.hardest_open(content) > 0) {
            choices.add({fmt::format("Telling: {}", terms.telling), U't',
                         "A harder game, and a higher score."},
                        [&] { run_lettered(console, tellings(content, book, terms.telling)); });
        }
        if (!choices.run(console, blank)) {
            return std::nullopt;
        }
    }
    return terms;
}

} // namespace andon::ui
