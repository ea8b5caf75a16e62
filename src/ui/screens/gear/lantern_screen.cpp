#include "ui/screens/gear/lantern_screen.hpp"

#include "base/text.hpp"
#include "content/gear/figures.hpp"
#include "narration/comparison.hpp"
#include "narration/item_wording.hpp"
#include "ui/screens/gear/wick_screen.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::ItemRef;
using content::Socket;
using view::Brightness;
using Parts = std::vector<ItemRef>;

/// The ground shown round the hero, for a wide light and for a beam.
constexpr Rect wide_ground{-8, -4, 17, 9};
constexpr Rect beam_ground{-10, -4, 21, 9};
constexpr int gap = 2;

void draw_cell(Frame& frame, const Theme& theme, Pos at, Brightness light, bool is_hero) {
    constexpr int bright_tint = 55;
    constexpr int dim_tint = 22;
    constexpr std::u32string_view glyphs = U" :*";
    const bool bright = light == Brightness::bright;
    Style style = theme.shade(bright ? content::Shade::warm_bright : content::Shade::warm_dim);
    if (is_hero) {
        style = theme.strong(Colour::white);
    }
    if (theme.is_painted()) {
        style.background = theme.tint(Colour::orange, light == Brightness::dim ? dim_tint : 0);
        style.background = bright ? theme.tint(Colour::yellow, bright_tint) : style.background;
        style.colour = render::legible_on(style.background, style.colour);
    }
    frame.put(at, is_hero ? U'@' : glyphs[static_cast<std::size_t>(light)], style);
}

void draw_light(Frame& frame, const Theme& theme, Pos corner, Rect ground,
                const std::vector<view::LitCell>& cells, const std::string& setting) {
    const Pos hero = corner - ground.origin();
    for (const Pos pos : ground) {
        frame.write(hero + pos, ".", theme.quiet());
    }
    Brightness own = Brightness::dark;
    for (const view::LitCell& cell : cells) {
        if (ground.contains(cell.pos)) {
            draw_cell(frame, theme, hero + cell.pos, cell.brightness, false);
        }
        own = cell.pos == Pos{} ? cell.brightness : own;
    }
    draw_cell(frame, theme, hero, own, true);
    constexpr auto states = names("dark", "dim", "bright");
    const std::string caption = cells.empty() ? "No " + setting
                                              : fmt::format("{}: you {}", capitalised(setting),
                                                            states[static_cast<std::size_t>(own)]);
    frame.write({hero.x - render::width_of(caption) / 2, corner.y + ground.height}, caption,
                theme.colour(Colour::tan));
}

class LanternScreen {
public:
    explicit LanternScreen(MapScreen& screen)
        : screen_(screen), theme_(screen.console.theme), content_(*screen.knowledge().content),
          lantern_(*screen.knowledge().lantern()) {}

    /// False on Esc.
    bool run() {
        choices_.menu.title = fmt::format("{}, with oil for {}", capitalised(lantern_.name),
                                          counted(lantern_.turns_left, "turn"));
        for (const Socket socket : {Socket::frame, Socket::paper, Socket::fuel}) {
            add_socket(socket);
        }
        add({.label = "Wicks...",
             .detail = narration::describe_item(content_, lantern_.looks_like, lantern_.make),
             .aside = std::to_string(wicks_carried(screen_.knowledge()))},
            lantern_.make.parts, [this] { give_wick(screen_); });
        assign_hotkeys(choices_.menu);
        choices_.menu.figure_size = {wide_ground.width + gap + beam_ground.width,
                                     wide_ground.height + 1};
        choices_.menu.figure = [this](Frame& frame, Pos corner, std::size_t chosen) {
            const view::Queries& queries = screen_.queries();
            draw_light(frame, theme_, corner, wide_ground,
                       queries.lantern_trial(trials_[chosen], false), "wide");
            draw_light(frame, theme_, corner + Pos{wide_ground.width + gap, 0}, beam_ground,
                       queries.lantern_trial(trials_[chosen], true), "beam");
        };
        return choices_.run(screen_.console, screen_.backdrop());
    }

private:
    void add(MenuEntry entry, Parts trial, std::function<void()> handler) {
        trials_.push_back(std::move(trial));
        choices_.add(std::move(entry), std::move(handler));
    }

    std::string detail_for(const std::string& text, const Parts& trial) const {
        narration::Prose prose{{text}};
        prose.add(narration::describe_refit(screen_.knowledge(), trial));
        return prose.text();
    }

    void add_socket(Socket socket) {
        const ItemRef fitted = part_in(content_, lantern_.make.parts, socket);
        const std::string plain = fmt::format("plain {}", name_of(socket));
        const std::string text = fmt::format("It gives nothing and costs nothing. A part works "
                                             "while the lantern is open, and takes {} to change.",
                                             counted(content_.tuning.finds.fitting_turns, "turn"));
        MenuEntry heading{
            .label = fmt::format("{}: {}", capitalised(std::string{name_of(socket)}),
                                 fitted ? content_[fitted].look.name : "plain"),
            .detail = fitted ? narration::describe_part(content_, *content_[fitted].part) : text,
            .style = theme_.strong(Colour::yellow)};
        add(heading, lantern_.make.parts, [] {});
        for (const view::CarriedItem& item : screen_.knowledge().hero.pack) {
            const content::ItemDef& kind = content_[item.looks_like];
            if (kind.part && kind.part->socket == socket && item.looks_like != fitted) {
                const Parts trial = with_part(content_, lantern_.make.parts, item.looks_like);
                add({.label = "  fit " + kind.look.name,
                     .detail = detail_for(narration::describe_part(content_, *kind.part), trial)},
                    trial,
                    [this, letter = item.letter] { screen_.act(view::action::Use{{letter}}); });
            }
        }
        if (fitted) {
            Parts trial = lantern_.make.parts;
            std::erase(trial, fitted);
            add({.label = "  fit " + plain, .detail = detail_for(text, trial)}, trial,
                [this, socket] { screen_.act(view::action::Unfit{socket}); });
        }
    }

    MapScreen& screen_;
    const Theme& theme_;
    const content::Content& content_;
    const view::CarriedItem lantern_; ///< A copy, since a command ends the life of the knowledge.
    ActionMenu choices_;
    std::vector<Parts> trials_; ///< What the lantern would be, for each entry.
};

} // namespace

void tend_lantern(MapScreen& screen) {
    if (screen.knowledge().lantern() == nullptr) {
        screen.say("You have no lantern.");
        return;
    }
    // Changing a part takes time, so it stays open only while there is nothing to fear.
    bool is_safe = true;
    while (is_safe && LanternScreen{screen}.run()) {
        const view::Knowledge& known = screen.knowledge();
        is_safe = known.nearest_foe() == nullptr && known.lantern() != nullptr && !known.ending &&
                  !known.conversation;
    }
}

} // namespace andon::ui
