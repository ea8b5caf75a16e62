// Shows a screen and waits for a key. Resizing, redrawing, suspending and hanging up are dealt with
// here, once, so every screen can be a plain function that draws and asks.
#pragma once

#include "ui/config/options.hpp"
#include "ui/config/theme.hpp"

#include <functional>

namespace andon::ui {

using render::Frame;
using render::Key;
namespace key = render::key;

using Painter = std::function<void(Frame&)>;

/// The backdrop of a box that stands alone.
inline void blank(Frame& /*frame*/) {}

/// Thrown through whatever screens are open. None of them has changed the game.
struct HungUp {};

inline constexpr Pos smallest_screen{60, 20};

class Console {
public:
    Console(render::Renderer& renderer, const content::Content& definitions, Options preferences);

    Options options;
    Theme theme;
    /// On a server: a player who presses nothing for this long is taken to have hung up.
    std::optional<int> idle_seconds;
    bool may_suspend = true;
    /// On a server, during a game. The screen is drawn again when its answer changes.
    std::function<int()> count_watchers;
    int watchers = 0;

    /// To be called after `options` has changed.
    void apply_options(const content::Content& content);
    const KeyMap& keys() const { return options.keys; }
    /// Where the mouse was, when `ask` has returned one of its buttons.
    Pos pointer() const { return pointer_; }

    void show(const Painter& paint);
    /// Pasted text is ignored, unless there is somewhere to put it: then the key returned is zero.
    /// `behind_frame` runs once the screen is up, and says whether it needs painting again.
    Key ask(const Painter& paint, std::string* pasted = nullptr,
            std::function<bool()> behind_frame = nullptr);
    /// Nothing if the time ran out, or if all that came was a resize or the like.
    std::optional<Key> ask_briefly(const Painter& paint, int milliseconds);
    /// Waits a moment, or not at all. True if a key cut it short; that key is kept for `ask`.
    bool pause(int milliseconds);
    void forget_key() { pending_key_.reset(); }
    /// Has the next `ask` pass over the last key for as long as it keeps coming, so that a held key
    /// does not answer a question that it has raised.
    void wait_for_release();

private:
    bool is_too_small() const;
    /// A timeout only at the idle limit.
    render::Input await_input(int& seconds_waited);
    /// The key that an input amounts to, if any. Throws HungUp.
    std::optional<Key> key_from(const render::Input& input);

    render::Renderer& renderer_;
    std::optional<Key> pending_key_;
    Key last_key_ = 0;
    bool last_key_may_be_held_ = false;
    Pos pointer_;
};

} // namespace andon::ui
