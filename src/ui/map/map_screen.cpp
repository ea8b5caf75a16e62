#include "ui/map/map_screen.hpp"

#include "base/search.hpp"
#include "ui/map/animation.hpp"
#include "ui/map/side_panel.hpp"
#include "ui/map/status_line.hpp"
#include "ui/widgets/columns.hpp"

namespace andon::ui {

namespace {

/// Even an automatic action that has gone wrong hands control back.
constexpr int longest_auto_action = 2000;
/// Steps in a row that go nowhere. One or two may be a door.
constexpr int most_blocked_steps = 3;
/// A key that has come again so often in a row is taken to be held down.
constexpr int repeats_of_a_held_key = 2;
/// Long enough to span the reloading of a slow weapon.
constexpr int turns_an_ambush_is_shown = 5;

struct Regions {
    Rect messages;
    Rect banner;
    Rect map;
    Rect panel;

    Regions(Rect screen, std::span<const Line> banner_text, int least_banner_rows) {
        const int message_rows = screen.height >= 36 ? 5 : 3;
        const int panel_width = panel_columns(screen.width);
        const Rect body{0, message_rows, screen.width, screen.height - message_rows - 1};
        const Rect left = body.without_strip(Direction::east, panel_width + 1);
        const int banner_rows =
            std::max(least_banner_rows, static_cast<int>(wrap(banner_text, left.width - 2).size()));
        messages = screen.strip(Direction::north, message_rows);
        banner = left.strip(Direction::south, banner_rows);
        map = left.without_strip(Direction::south, banner_rows);
        panel = body.strip(Direction::east, panel_width);
    }
};

bool is_ambush(const view::Fact& fact) {
    const auto* attack = fact.as<view::fact::Attacked>();
    return attack != nullptr && attack->target.is_hero && !attack->who.kind;
}

/// The kind of thing that a command names by its letter.
content::ItemRef item_named_by(const view::Knowledge& knowledge, const view::Action& action) {
    return std::visit(
        [&](const auto& each) -> content::ItemRef {
            if constexpr (requires { each.letter; }) {
                for (const view::CarriedItem& item : knowledge.hero.pack) {
                    if (item.letter == each.letter) {
                        return item.looks_like;
                    }
                }
            }
            return {};
        },
        action);
}

} // namespace

const view::CarriedItem* MapScreen::missile() const {
    return find_where(knowledge().hero.pack, [&](const view::CarriedItem& item) {
        const content::ItemDef& kind = (*knowledge().content)[item.looks_like];
        if (!item.ready_missile) {
            return false;
        }
        return readied ? item.looks_like == readied
                       : !kind.light && kind.missile->damage.most() > 0;
    });
}

Pos MapScreen::follow_hero(Rect viewport) {
    const view::Knowledge& known = knowledge();
    const Rect level = known.memory->terrain.area();
    const Pos size{viewport.width, viewport.height};
    if (anchor_ && (anchor_->level != known.level || anchor_->view != size)) {
        anchor_.reset();
    }
    const view::SeenCreature* foe = known.nearest_foe();
    const Pos next =
        trail(anchor_ ? centre() : std::exchange(first_centre, std::nullopt),
              {level, known.on_overworld() ? level : known.explored(), size, known.hero.pos,
               foe != nullptr ? std::optional{foe->pos} : std::nullopt});
    anchor_ = {known.level, size, next};
    return next;
}

void MapScreen::draw(Frame& frame, std::optional<Pos> focus, std::span<const Line> prompt) {
    const view::Knowledge& known = knowledge();
    const Regions regions{frame.area(), banner, banner_rows};
    const Pos subject = focus.value_or(panned_to.value_or(known.hero.pos));
    const Pos anchor = follow_hero(regions.map);
    camera_ = {known.memory->terrain.area(), regions.map, panned_to.value_or(anchor), subject};
    draw_map(frame, console.theme, camera_, known,
             console.options.watched_cells && known.is_sneaking() ? queries().watched_cells()
                                                                  : std::vector<Pos>{});
    mark_default_actions(frame, camera_, known, Rect::around(known.hero.pos, 1));
    if (beacon && beacon != known.hero.pos && known.creature_at(*beacon) == nullptr) {
        mark(frame, *beacon, U'X', console.theme.strong(Colour::cyan));
    }
    draw_side_panel(frame, console, regions.panel, queries(), missile(),
                    ambushed_on_ && known.calendar.turn - *ambushed_on_ < turns_an_ambush_is_shown,
                    is_spectator);
    draw_status_line(frame, console, frame.area().bottom(), known, prompt.empty());
    int y = regions.banner.y;
    for (const Line& line : wrap(banner, regions.banner.width - 2)) {
        frame.write({1, y++}, line.text, line.style);
    }
    if (prompt.empty()) {
        log.draw(frame, console, regions.messages);
    }
    y = 0;
    for (const Line& line : wrap(prompt, regions.messages.width)) {
        frame.clear({0, y, frame.area().width, 1});
        frame.write({0, y++}, line.text, line.style);
    }
    frame.cursor =
        camera_.to_screen(!focus && camera_.shows(known.hero.pos) ? known.hero.pos : subject);
}

void MapScreen::mark(Frame& frame, Pos pos, char32_t glyph, Style style) const {
    if (camera_.shows(pos)) {
        frame.put_over(camera_.to_screen(pos), glyph, style);
    }
}

Key MapScreen::await_key() {
    const Key pressed = console.ask(backdrop(), nullptr, [this] {
        try {
            session_.after_frame();
            return false;
        } catch (const Failure& failure) {
            say(std::string{"The game could not be saved: "} + failure.what() +
                    ". Every move is still on record.",
                view::Tone::harm);
            return true;
        }
    });
    log.age();
    key_repeats_ = std::exchange(last_key_, pressed) == pressed ? key_repeats_ + 1 : 0;
    return pressed;
}

void MapScreen::say(const std::string& text, view::Tone tone) {
    if (!text.empty()) {
        log.add({text, tone});
    }
}

void MapScreen::show_more_prompt() {
    const auto paint = [&](Frame& frame) {
        draw(frame);
        Style style = console.theme.strong(Colour::yellow);
        style.reverse = true;
        // At the foot of the map, since a long turn's messages run on over its head.
        const Pos corner{camera_.viewport().x, camera_.viewport().bottom()};
        frame.write({frame.write(corner, "--more--", style), corner.y}, " (Space) ",
                    console.theme.quiet());
    };
    while (!is_dismissal(console.ask(paint))) {
    }
}

void MapScreen::present(std::span<const view::Notice> notices) {
    bool in_danger = false;
    for (const view::Notice& notice : notices) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            log.add(*message);
            in_danger = in_danger || message->tone == view::Tone::danger;
        } else if (const auto* story = std::get_if<view::Passage>(&notice)) {
            show_story(console, *story);
        }
    }
    if (in_danger || (knowledge().ending && knowledge().ending->fate == view::Fate::died)) {
        show_more_prompt();
    }
}

std::optional<view::Accepted> MapScreen::act(const view::Action& action) {
    if (std::holds_alternative<view::action::Wait>(action) && just_wounded_ &&
        key_repeats_ >= repeats_of_a_held_key) {
        say("You are being hurt. To go on waiting, press Esc first.", view::Tone::warning);
        return std::nullopt;
    }
    // A letter that has passed to something else must not be used by mistake.
    repeat_last = [this, action, item = item_named_by(knowledge(), action)] {
        if (item == item_named_by(knowledge(), action)) {
            act(action);
        } else {
            say("You have no more of those.");
        }
    };
    return submit(action);
}

std::optional<view::Accepted> MapScreen::submit(const view::Action& action) {
    panned_to.reset();
    if (allows && !allows(action)) {
        return std::nullopt;
    }
    const bool was_talking = knowledge().conversation.has_value();
    view::Reply reply;
    try {
        reply = session_.submit({action});
        if (const auto* doubt = std::get_if<view::NeedsConfirming>(&reply);
            doubt != nullptr && confirm(console, backdrop(), doubt->question)) {
            reply = session_.submit({action, true});
        }
    } catch (const Failure& failure) {
        say(std::string{"That move was not made: "} + failure.what() +
                ". Mend that, and try again.",
            view::Tone::harm);
        return std::nullopt;
    }
    if (const auto* refusal = std::get_if<view::Refused>(&reply)) {
        say(refusal->reason);
    }
    auto* accepted = std::get_if<view::Accepted>(&reply);
    if (accepted == nullptr) {
        return std::nullopt;
    }
    // Most steps of a journey are never drawn, and the camera must trail those too.
    follow_hero(camera_.viewport());
    if (std::ranges::any_of(accepted->facts, is_ambush)) {
        ambushed_on_ = knowledge().calendar.turn;
    }
    just_wounded_ = std::ranges::any_of(accepted->facts, pilot::wounds_hero);
    if (on_facts) {
        on_facts(accepted->facts);
    }
    animate(*this, *accepted);
    present(accepted->notices);
    if (knowledge().conversation && !was_talking) {
        console.wait_for_release();
    }
    return std::move(*accepted);
}

std::optional<view::Accepted> MapScreen::submit_automatic(const view::Action& action) {
    const auto* step = std::get_if<view::action::Step>(&action);
    const bool bumps_someone =
        step != nullptr && knowledge().creature_at(knowledge().hero.pos + step->way) != nullptr;
    std::optional<view::Accepted> accepted = submit(action);
    // A bystander makes way for someone who has just taken leave of them.
    if (bumps_someone && knowledge().conversation) {
        submit(view::action::TakeLeave{});
    }
    return accepted;
}

void MapScreen::run_auto_action(const pilot::AutoAction& auto_action,
                                std::optional<pilot::PickUpRules> fetching) {
    repeat_last = [this, auto_action, fetching] {
        run_auto_action(pilot::AutoAction{auto_action}, fetching);
    };
    watcher_.begin(knowledge(), fetching);
    int blocked_steps = 0;
    for (int moves = 0;; ++moves) {
        const pilot::Move move = auto_action(knowledge());
        if (const auto* stop = std::get_if<pilot::Stop>(&move)) {
            return say(stop->reason);
        }
        const view::Action action = pilot::once_free(knowledge(), std::get<view::Action>(move));
        if (const auto reason = watcher_.forbids(queries(), action)) {
            return say(*reason);
        }
        const Pos from = knowledge().hero.pos;
        const std::optional<view::Accepted> accepted = submit_automatic(action);
        if (!accepted || (should_stop && should_stop())) {
            return;
        }
        if (const auto reason = watcher_.interrupts(queries(), *accepted)) {
            return say(*reason);
        }
        const bool blocked =
            std::holds_alternative<view::action::Step>(action) && knowledge().hero.pos == from;
        blocked_steps = blocked ? blocked_steps + 1 : 0;
        if (blocked_steps == most_blocked_steps) {
            return say("The way is blocked.");
        }
        if (console.pause(0) || moves == longest_auto_action) {
            console.forget_key();
            return say("You stop.");
        }
        if (!accepted->notices.empty()) {
            log.age_all_but(accepted->notices.size());
        }
    }
}

pilot::PickUpRules MapScreen::pick_up_rules() const {
    const Options& options = console.options;
    return {.supplies = options.pick_up_supplies,
            .missiles = options.pick_up_missiles,
            .gear = options.pick_up_gear};
}

} // namespace andon::ui
