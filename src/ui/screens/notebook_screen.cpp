#include "ui/screens/notebook_screen.hpp"

#include "base/text.hpp"
#include "narration/item_wording.hpp"

#include <fmt/core.h>

#include <set>

namespace andon::ui {

namespace {

using content::ItemRef;

class NotebookScreen {
public:
    explicit NotebookScreen(MapScreen& screen)
        : screen_(screen), content_(*screen.knowledge().content), theme_(screen.console.theme) {}

    void run() {
        for (std::size_t start = 0;;) {
            const view::Notebook notebook = screen_.queries().notebook();
            ActionMenu choices = contents_of(notebook);
            choices.menu.start = start;
            if (!choices.run(screen_.console, screen_.backdrop())) {
                return;
            }
            start = choices.menu.start;
        }
    }

private:
    const std::string& name(ItemRef kind) const { return content_[kind].look.name; }

    std::vector<std::string> likely(const view::NotebookPage& page) const {
        std::vector<std::string> kinds;
        for (const view::Candidate& candidate : page.candidates) {
            if (candidate.fits_marks) {
                kinds.push_back(name(candidate.kind));
            }
        }
        return kinds;
    }

    MenuEntry entry_for(const view::NotebookPage& page) const {
        const std::vector<std::string> kinds = likely(page);
        const bool known = page.candidates.size() == 1;
        const content::Look& look = content_[page.appearance].look;
        narration::Prose prose{page.clues};
        prose.add(known ? narration::describe_item(content_, page.candidates[0].kind)
                        : "It may be: " + listed(kinds, "or") + ".");
        std::string verdict = fmt::format("one of {}", kinds.size());
        if (kinds.size() == 1) {
            verdict = kinds[0] + (known ? "" : "?");
        }
        return {.label = fmt::format("{} {}", look.glyph, look.name),
                .detail = prose.text(),
                .style = theme_.colour(look.colour),
                .aside = verdict};
    }

    MenuEntry entry_for(const view::UncannyPage& page) const {
        std::vector<std::string> qualities;
        for (const content::QualityRef quality : page.may_be) {
            qualities.push_back(content_[quality].name);
        }
        const content::Look& look = content_[page.kind].look;
        return {.label = fmt::format("{} {}", look.glyph, page.name),
                .detail = qualities.empty() ? "It is like nothing that you have heard of."
                                            : "It may be: " + listed(qualities, "or") + ".",
                .style = theme_.colour(look.colour),
                .aside = qualities.empty() ? "" : fmt::format("one of {}", qualities.size())};
    }

    void show_qualities(const view::UncannyPage& page) {
        Page text{theme_};
        for (const content::QualityRef quality : page.may_be) {
            text.heading("It may be " + content_[quality].name);
            text.add(narration::describe_quality(content_, content_[quality]));
        }
        for (const content::QualityRef quality : page.ruled_out) {
            text.add_gap();
            text.add("It is not " + content_[quality].name + ": that would have shown by now.",
                     theme_.quiet());
        }
        show_pages(screen_.console, capitalised(page.name), text.lines);
    }

    ActionMenu contents_of(const view::Notebook& notebook) {
        ActionMenu choices{
            {filter_ ? "Notebook: what may be " + with_article(name(filter_)) : "Notebook"}};
        for (const view::NotebookPage& page : notebook.pages) {
            const auto passes = [&](const view::Candidate& each) {
                return each.fits_marks && each.kind == filter_;
            };
            if (!filter_ || std::ranges::any_of(page.candidates, passes)) {
                choices.add(entry_for(page), [this, &page] { mark(page); });
            }
        }
        for (const view::UncannyPage& page : notebook.uncanny) {
            if (!filter_) {
                choices.add(entry_for(page), [this, &page] { show_qualities(page); });
            }
        }
        if (filter_) {
            choices.add({"Show everything again"}, [this] { filter_ = {}; });
        } else if (notebook.pages.empty()) {
            choices.menu.preamble =
                "Medicines and charms look different in each game. Each unknown one that you see "
                "gets a page here, as does uncanny gear that you carry.";
        } else {
            choices.add({"Show only what may be..."},
                        [this, &notebook] { choose_filter(notebook); });
        }
        if (!notebook.marks.empty()) {
            choices.add({"Undo your last mark", 0, notebook.marks.back()},
                        [this] { screen_.act(view::action::UndoMark{}); });
        }
        choices.add(
            {.label = "Inscriptions and rumours", .aside = std::to_string(notebook.hints.size())},
            [this, &notebook] { show_hints(notebook); });
        assign_hotkeys(choices.menu);
        return choices;
    }

    void choose_filter(const view::Notebook& notebook) {
        std::set<std::pair<std::string, ItemRef>> kinds;
        for (const view::NotebookPage& page : notebook.pages) {
            for (const view::Candidate& candidate : page.candidates) {
                kinds.emplace(name(candidate.kind), candidate.kind);
            }
        }
        ActionMenu choices{{.title = "Show only what may be", .searchable = true}};
        for (const auto& each : kinds) {
            choices.add({each.first, 0, narration::describe_item(content_, each.second)},
                        [this, kind = each.second] { filter_ = kind; });
        }
        choices.run(screen_.console, screen_.backdrop());
    }

    void mark(const view::NotebookPage& page) {
        Menu menu{capitalised(name(page.appearance)), {}, joined(page.clues, " ")};
        for (const view::Candidate& candidate : page.candidates) {
            const content::ItemDef& kind = content_[candidate.kind];
            menu.entries.push_back(
                {.label = kind.look.name,
                 .detail = narration::describe_item(content_, candidate.kind),
                 .style = candidate.fits_marks ? Style{} : theme_.quiet(),
                 .aside = candidate.fits_marks ? fmt::format("{} mon", kind.price) : "marked out"});
        }
        assign_hotkeys(menu);
        const auto chosen = choose(screen_.console, screen_.backdrop(), menu);
        if (!chosen || page.candidates.size() == 1) {
            return;
        }
        const ItemRef kind = page.candidates[*chosen].kind;
        const auto belief = choose(screen_.console, screen_.backdrop(),
                                   {"Your mark",
                                    {{"It is " + with_article(name(kind)), U'i'},
                                     {"It is not " + with_article(name(kind)), U'n'}},
                                    "The notebook works out what follows. A mark can be undone."});
        if (belief) {
            screen_.act(view::action::Mark{page.appearance, kind, belief == 0U});
        }
    }

    void show_hints(const view::Notebook& notebook) {
        Page page{theme_};
        for (const std::string& hint : notebook.hints) {
            page.add_gap();
            page.add(theme_.as_read(hint));
        }
        show_pages(screen_.console, "Inscriptions and rumours", page.lines, Opening::at_end);
    }

    MapScreen& screen_;
    const content::Content& content_;
    const Theme& theme_;
    ItemRef filter_;
};

} // namespace

void show_notebook(MapScreen& screen) {
    NotebookScreen{screen}.run();
}

} // namespace andon::ui
