#include "ui/config/theme.hpp"

#include "base/search.hpp"
#include "view/weathering.hpp"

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

} // namespace

Theme::Theme(const content::Content& content, content::ThemeRef wanted,
             render::Capabilities terminal, Lettering lettering)
    : lettering_(lettering == Lettering::unicode && !terminal.unicode ? Lettering::ascii
                                                                      : lettering) {
    const content::ThemeDef* theme =
        find_least(content.table<content::ThemeDef>().defs, [&](const content::ThemeDef& each) {
            return std::tuple{each.needs_colours > terminal.colours,
                              !wanted || &each != &content[wanted], !each.automatic,
                              -each.needs_colours};
        });
    fill(colours_, theme->colours);
    fill(shades_, theme->shades);
    rich_ = theme->needs_colours > few_colours;
    has_colour_ = theme->needs_colours > 0;
    const content::Table<content::ThemeDef>& themes = content.table<content::ThemeDef>();
    painted_ = rich_ && lettering != Lettering::spoken &&
               themes.keys[theme - themes.defs.data()].starts_with("painted");
}

Style Theme::shade(Shade name) const {
    const bool bright = name == Shade::warm_bright || name == Shade::cold_bright;
    const std::int16_t number = shades_[static_cast<std::size_t>(name)];
    const bool unlit = name == Shade::dark || name == Shade::remembered;
    return {.colour = number, .bold = bright && !rich_, .faint = number < 0 && unlit};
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
    style.bold = tone == view::Tone::danger || (!has_colour_ && tone >= view::Tone::warning);
    return style;
}

} // namespace andon::ui
