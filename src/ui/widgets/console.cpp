#include "ui/widgets/console.hpp"

#include "base/search.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

/// A little more than keyboards wait before they begin to repeat.
constexpr int repeat_delay_milliseconds = 600;

Lettering lettering_for(const Options& options) {
    if (options.screen_reader) {
        return Lettering::spoken;
    }
    return options.unicode ? Lettering::unicode : Lettering::ascii;
}

Theme theme_for(const content::Content& content, const Options& options,
                render::Capabilities terminal) {
    // A theme that the player has named is a clearer wish than NO_COLOR.
    if (!options.colour_allowed && !options.theme) {
        terminal.colours = 0;
    }
    return {content, options.theme, terminal, lettering_for(options)};
}

} // namespace

Console::Console(render::Renderer& renderer, const content::Content& definitions,
                 Options preferences)
    : options(std::move(preferences)),
      theme(theme_for(definitions, options, renderer.capabilities())), renderer_(renderer) {
    apply_options(definitions);
}

void Console::apply_options(const content::Content& content) {
    renderer_.use_method(options.renderer);
    theme = theme_for(content, options, renderer_.capabilities());
    renderer_.use_mouse(options.mouse);
    renderer_.keep_reading_order(options.screen_reader);
}

bool Console::is_too_small() const {
    return renderer_.size().x < smallest_screen.x || renderer_.size().y < smallest_screen.y;
}

void Console::show(const Painter& paint) {
    Frame frame{renderer_.size()};
    if (is_too_small()) {
        frame.write({0, 0}, "Window too small.");
        frame.write({0, 1}, fmt::format("Needs {} x {}.", smallest_screen.x, smallest_screen.y));
    } else {
        paint(frame);
    }
    renderer_.present(frame);
}

std::optional<Key> Console::key_from(const render::Input& input) {
    if (std::holds_alternative<render::HangUp>(input)) {
        throw HungUp{};
    }
    const auto* pressed = std::get_if<Key>(&input);
    const auto* mouse = std::get_if<render::Mouse>(&input);
    if (std::holds_alternative<render::Resize>(input) ||
        (pressed != nullptr && *pressed == key::control('L'))) {
        renderer_.invalidate();
    } else if (pressed != nullptr && *pressed == key::control('Z')) {
        if (may_suspend) {
            renderer_.suspend();
        }
    } else if (pressed != nullptr && *pressed != 0 && !is_too_small()) {
        return *pressed;
    } else if (mouse != nullptr && options.mouse && !is_too_small()) {
        pointer_ = mouse->pos;
        return mouse->button;
    }
    return std::nullopt;
}

render::Input Console::await_input(int& seconds_waited) {
    constexpr int second = 1000;
    if (!count_watchers) {
        return renderer_.read(idle_seconds ? std::optional{*idle_seconds * second} : std::nullopt);
    }
    for (;;) {
        render::Input input = renderer_.read(second);
        const bool is_quiet = std::holds_alternative<render::Timeout>(input);
        seconds_waited = is_quiet ? seconds_waited + 1 : 0;
        if (!is_quiet || seconds_waited == idle_seconds) {
            return input;
        }
        if (const int now = count_watchers(); std::exchange(watchers, now) != now) {
            return Key{0};
        }
    }
}

Key Console::ask(const Painter& paint, std::string* pasted, std::function<bool()> behind_frame) {
    for (int seconds_waited = 0;;) {
        show(paint);
        if (behind_frame && std::exchange(behind_frame, nullptr)()) {
            continue;
        }
        if (std::exchange(last_key_may_be_held_, false)) {
            while (pause(repeat_delay_milliseconds) && pending_key_ == last_key_) {
                forget_key();
            }
            continue;
        }
        if (pending_key_) {
            return last_key_ = *std::exchange(pending_key_, std::nullopt);
        }
        const render::Input input = await_input(seconds_waited);
        if (std::holds_alternative<render::Timeout>(input)) {
            throw HungUp{};
        }
        if (const std::optional<Key> pressed = key_from(input)) {
            return last_key_ = *pressed;
        }
        if (const auto* paste = std::get_if<render::Paste>(&input);
            paste != nullptr && pasted != nullptr && !is_too_small()) {
            *pasted = paste->text;
            return 0;
        }
    }
}

void Console::wait_for_release() {
    // These are pressed to answer, and are not what anyone holds down to get about.
    constexpr std::array answers{key::enter, key::escape, key::control('C')};
    last_key_may_be_held_ = !contains(answers, last_key_) && last_key_ < key::click;
}

std::optional<Key> Console::ask_briefly(const Painter& paint, int milliseconds) {
    show(paint);
    pause(milliseconds);
    return std::exchange(pending_key_, std::nullopt);
}

bool Console::pause(int milliseconds) {
    if (!pending_key_) {
        pending_key_ = key_from(renderer_.read(milliseconds));
    }
    return pending_key_.has_value();
}

} // namespace andon::ui
