// The map screen: it draws the game, and is the one place that sends it commands.
#pragma once

#include "pilot/interrupt_watcher.hpp"
#include "ui/map/map_view.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/lasting_hotkeys.hpp"
#include "ui/widgets/message_log.hpp"

namespace andon::ui {

class MapScreen {
public:
    MapScreen(Console& terminal, view::Session& session) : console(terminal), session_(session) {
        say(console.theme.excuse(), view::Tone::warning);
    }

    Console& console;
    MessageLog log;
    LastingHotkeys hotkeys;
    /// The kind of missile that the player has chosen, or last loosed at a foe.
    content::ItemRef readied;
    /// Does the last command or automatic action again.
    std::function<void()> repeat_last;
    /// Shown below the map, and left there: the tutorial's lesson.
    std::vector<Line> banner;
    /// Kept for it however short it is, so that the map keeps still when it changes.
    int banner_rows = 0;
    /// Marked with an X, seen or not: where the lesson says to go.
    std::optional<Pos> beacon;
    /// Centres the view here rather than near the hero.
    std::optional<Pos> panned_to;
    /// The first frame is centred here, if that shows the hero well.
    std::optional<Pos> first_centre;
    /// A recording does not hold the shape of the beam, so a spectator is not told who is in it.
    bool is_spectator = false;
    /// Asked after each command of an automatic action; true stops it.
    std::function<bool()> should_stop;
    /// Asked before each command; false drops it.
    std::function<bool(const view::Action&)> allows;
    /// Told what the hero perceived during each command.
    std::function<void(std::span<const view::Fact>)> on_facts;

    const view::Queries& queries() const { return session_.queries(); }
    const view::Knowledge& knowledge() const { return queries().knowledge(); }
    /// As of the last frame drawn.
    const Camera& camera() const { return camera_; }
    /// What the view is centred on, unless it is panned. Nothing before the first frame.
    std::optional<Pos> centre() const {
        return anchor_ ? std::optional{anchor_->centre} : std::nullopt;
    }
    /// The readied kind if there is one; until then, the first missile that would hurt.
    const view::CarriedItem* missile() const;

    /// With a prompt, that takes the place of the messages and the camera follows `focus`.
    void draw(Frame& frame, std::optional<Pos> focus = std::nullopt,
              std::span<const Line> prompt = {});
    /// Over a cell of the map that has been drawn, if it is in view.
    void mark(Frame& frame, Pos pos, char32_t glyph, Style style) const;
    Painter backdrop() {
        return [this](Frame& frame) { draw(frame); };
    }

    /// Shows the map and waits. Slow work, such as saving, is done behind the frame.
    Key await_key();
    void say(const std::string& text, view::Tone tone = view::Tone::plain);
    void present(std::span<const view::Notice> notices);

    /// Asks first if the rules want that. Nothing if it was not done; else what came of it.
    std::optional<view::Accepted> act(const view::Action& action);
    /// Sends commands until it is done, or something happens, or a key is pressed.
    void run_auto_action(const pilot::AutoAction& auto_action,
                         std::optional<pilot::PickUpRules> fetching = {});
    pilot::PickUpRules pick_up_rules() const;

private:
    std::optional<view::Accepted> submit(const view::Action& action);
    /// One command of an automatic action.
    std::optional<view::Accepted> submit_automatic(const view::Action& action);
    void show_more_prompt();
    /// Brings the camera's anchor on this level up to date, and returns it.
    Pos follow_hero(Rect viewport);

    struct Anchor {
        view::LevelKey level;
        Pos view;
        Pos centre;
    };

    view::Session& session_;
    Camera camera_;
    /// The turn in which the hero was last attacked by something out of sight.
    std::optional<int> ambushed_on_;
    std::optional<Anchor> anchor_;
    pilot::InterruptWatcher watcher_;
    Key last_key_ = 0;
    int key_repeats_ = 0;
    bool just_wounded_ = false;
};

} // namespace andon::ui
