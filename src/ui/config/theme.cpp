#include "ui/config/theme.hpp"

#include "base/search.hpp"
#include "view/weathering.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::Shade;

constexpr int few_colours = 16;

template <class Name, std::size_t Size>
void fill(std::array<std::int16_t, Size>& numbers, const std::map<Name, int>& given) {
    numbers.fill(-1);
    for (const auto& [name, number] : given) {
        numbers[static_cast<std::size_t>(name)] = static_cast<std::int16_t>(number);
    }
}

const content::ThemeDef* best_theme(const content::Content& content, content::ThemeRef wanted,
                                    int colours, Lettering lettering) {
    if (wanted && content[wanted].needs_colours > colours) {
        wanted = content[wanted].fallback;
    }
    return find_least(content.table<content::ThemeDef>().defs, [&](const content::ThemeDef& each) {
        // Backgrounds are nothing to a screen reader, but more to send.
        const bool wasted = lettering == Lettering::spoken && !each.washes.empty();
        return std::tuple{each.needs_colours > colours, !wanted || &each != &content[wanted],
                          wasted, !each.automatic, -each.needs_colours};
    });
}

} // namespace

Theme::Theme(const content::Content& content, content::ThemeRef wanted,
             render::Capabilities terminal, Lettering lettering)
    : definition_(best_theme(content, wanted, terminal.colours, lettering)), terminal_(terminal),
      lettering_(lettering == Lettering::unicode && !terminal.unicode ? Lettering::ascii
                                                                      : lettering) {
    fill(colours_, definition_->colours);
    fill(shades_, definition_->shades);
    if (wanted && definition_ != &content[wanted] &&
        (!content[wanted].fallback || definition_ != &content[content[wanted].fallback])) {
        excuse_ = fmt::format("The theme {} needs {} colours, and this terminal has {}.",
                              content.key(wanted), content[wanted].needs_colours, terminal.colours);
    }
}

render::Ink Theme::tint(render::Rgb hue, int strength) const {
    const render::Rgb page =
        definition_->light_background ? render::Rgb{255, 255, 255} : render::Rgb{};
    return render::ink_of(render::mixed(page, hue, strength));
}

render::Ink Theme::panel() const {
    constexpr int strength = 14;
    return is_painted() ? tint(Colour::tan, strength) : render::own_colour;
}

Style Theme::highlighted(Style style) const {
    if (is_painted() && style.colour == render::own_colour) {
        style.colour = colour(Colour::tan).colour;
    }
    style.reverse = true;
    return style;
}

Style Theme::shade(Shade name) const {
    const bool bright = name == Shade::warm_bright || name == Shade::cold_bright;
    const std::int16_t number = shades_[static_cast<std::size_t>(name)];
    const bool unlit = name == Shade::dark || name == Shade::remembered;
    return {.colour = number,
            .bold = bright && definition_->needs_colours <= few_colours,
            .faint = number < 0 && unlit};
}

std::string Theme::as_read(std::string_view text) const {
    return view::weathered(text, lettering_ == Lettering::spoken);
}

char32_t Theme::ground_glyph(char glyph) const {
    // All from the old PC character set, which every terminal font has.
    constexpr std::string_view plain = "#.~T|-*_O0I";
    constexpr std::u32string_view fancy =
        U"\u2592\u00b7\u2248\u2663\u2502\u2500\u263c\u03a9\u25cb\u25d8\u2565";
    const std::size_t index =
        lettering_ == Lettering::unicode ? plain.find(glyph) : std::string_view::npos;
    return index != std::string_view::npos ? fancy[index] : static_cast<char32_t>(glyph);
}

Style Theme::tone(view::Tone tone) const {
    constexpr std::array colours{Colour::plain,  Colour::cyan, Colour::green,
                                 Colour::yellow, Colour::red,  Colour::red};
    Style style = colour(colours[static_cast<std::size_t>(tone)]);
    style.bold = tone == view::Tone::danger || (!has_colour() && tone >= view::Tone::warning);
    return style;
}

} // namespace andon::ui
