#include "ui/widgets/console.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

Theme theme_for(const content::Content& content, const Options& options,
                render::Capabilities terminal) {
    // A theme that the player has named is a clearer wish than NO_COLOR.
    terminal.colours = options.colour_allowed || options.theme ? terminal.colours : 0;
    return {content, options.theme, terminal,
            options.screen_reader ? Lettering::spoken
            : options.unicode     ? Lettering::unicode
                                  : Lettering::ascii};
}

} // namespace

Console::Console(render::Renderer& renderer, const content::Content& definitions,
                 Options preferences)
    : options(std::move(preferences)),
      theme(theme_for(definitions, options, renderer.capabilities())), renderer_(renderer) {
    renderer_.use_mouse(options.mouse);
    renderer_.keep_reading_order(options.screen_reader);
}

void Console::apply_options(const content::Content& content) {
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

std::optional<Key> Console::digest(const render::Input& input) {
    if (std::holds_alternative<render::HangUp>(input)) {
        throw HungUp{};
    }
    const auto* pressed = std::get_if<Key>(&input);
    const auto* mouse = std::get_if<render::Mouse>(&input);
    if (std::holds_alternative<render::Resize>(input) ||
        (pressed != nullptr && *pressed == key::control('L'))) {
        renderer_.invalidate();
    } else if (pressed != nullptr && *pressed == key::control('Z')) {
        may_suspend ? renderer_.suspend() : void();
    } else if (pressed != nullptr && *pressed != 0 && !is_too_small()) {
        return *pressed;
    } else if (mouse != nullptr && options.mouse && !is_too_small()) {
        pointer_ = mouse->pos;
        return mouse->button;
    }
    return std::nullopt;
}

Key Console::ask(const Painter& paint, std::string* pasted, std::function<bool()> behind_frame) {
    for (;;) {
        show(paint);
        if (behind_frame && std::exchange(behind_frame, nullptr)()) {
            continue;
        }
        if (kept_) {
            return *std::exchange(kept_, std::nullopt);
        }
        const render::Input input =
            renderer_.read(idle_seconds ? std::optional{*idle_seconds * 1000} : std::nullopt);
        if (std::holds_alternative<render::Timeout>(input)) {
            throw HungUp{};
        }
        if (const std::optional<Key> pressed = digest(input)) {
            return *pressed;
        }
        if (const auto* paste = std::get_if<render::Paste>(&input);
            paste != nullptr && pasted != nullptr && !is_too_small()) {
            *pasted = paste->text;
            return 0;
        }
    }
}

std::optional<Key> Console::ask_briefly(const Painter& paint, int milliseconds) {
    show(paint);
    pause(milliseconds);
    return std::exchange(kept_, std::nullopt);
}

bool Console::pause(int milliseconds) {
    kept_ = kept_ ? kept_ : digest(renderer_.read(milliseconds));
    return kept_.has_value();
}

} // namespace andon::ui
