#include "ui/screens/notebook_screen.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/wording.hpp"

#include <fmt/core.h>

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
            Deeds deeds = contents_of(notebook);
            deeds.menu.start = start;
            if (!deeds.offer(screen_.console, screen_.backdrop())) {
                return;
            }
            start = deeds.menu.start;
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
        prose.add(known ? narration::describe_item(content_, content_[page.candidates[0].kind])
                        : "It may be: " + listed(kinds, "or") + ".");
        return {fmt::format("{} {}", look.glyph, look.name), 0, prose.text(),
                theme_.colour(look.colour),
                kinds.size() == 1 ? kinds[0] + (known ? "" : "?")
                                  : fmt::format("one of {}", kinds.size())};
    }

    Deeds contents_of(const view::Notebook& notebook) {
        Deeds deeds{
            {filter_ ? "Notebook: what may be " + with_article(name(filter_)) : "Notebook"}};
        for (const view::NotebookPage& page : notebook.pages) {
            if (!filter_ || contains(likely(page), name(filter_))) {
                deeds.add(entry_for(page), [this, &page] { mark(page); });
            }
        }
        if (filter_) {
            deeds.add({"Show everything again"}, [this] { filter_ = {}; });
        } else if (notebook.pages.empty()) {
            deeds.menu.preamble = "Medicines and charms look different in each game. Each unknown "
                                  "one that you see gets a page here.";
        } else {
            deeds.add({"Show only what may be..."}, [this, &notebook] { choose_filter(notebook); });
        }
        if (!notebook.marks.empty()) {
            deeds.add({"Undo your last mark", 0, notebook.marks.back()},
                      [this] { screen_.act(view::action::UndoMark{}); });
        }
        deeds.add(
            {.label = "Inscriptions and rumours", .aside = std::to_string(notebook.hints.size())},
            [this, &notebook] { show_hints(notebook); });
        letter(deeds.menu);
        return deeds;
    }

    void choose_filter(const view::Notebook& notebook) {
        std::map<std::string, ItemRef> kinds;
        for (const view::NotebookPage& page : notebook.pages) {
            for (const view::Candidate& candidate : page.candidates) {
                kinds[name(candidate.kind)] = candidate.kind;
            }
        }
        Deeds deeds{{.title = "Show only what may be", .searchable = true}};
        for (const auto& each : kinds) {
            deeds.add({each.first, 0, narration::describe_item(content_, content_[each.second])},
                      [this, kind = each.second] { filter_ = kind; });
        }
        deeds.offer(screen_.console, screen_.backdrop());
    }

    void mark(const view::NotebookPage& page) {
        Menu menu{capitalised(name(page.appearance)), {}, joined(page.clues, " ")};
        for (const view::Candidate& candidate : page.candidates) {
            const content::ItemDef& kind = content_[candidate.kind];
            menu.entries.push_back(
                {kind.look.name, 0, narration::describe_item(content_, kind),
                 candidate.fits_marks ? Style{} : theme_.quiet(),
                 candidate.fits_marks ? fmt::format("{} mon", kind.price) : "marked out"});
        }
        letter(menu);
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
        std::vector<Line> lines;
        for (const std::string& hint : notebook.hints) {
            lines.resize(lines.size() + (lines.empty() ? 0 : 1));
            lines.push_back({theme_.as_read(hint)});
        }
        show_pages(screen_.console, "Inscriptions and rumours", lines, Opening::at_end);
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
