// Turns the content's names for colours and light into styles that this terminal can show.
#pragma once

#include "content/content.hpp"
#include "render/renderer.hpp"
#include "view/notice.hpp"

namespace andon::ui {

using content::Colour;
using content::Glow;
using render::Style;

/// `spoken` is for a screen reader, which has no use for frames, bars or what lies behind a box.
enum class Lettering { ascii, unicode, spoken };

class Theme {
public:
    /// A theme that needs more colours than the terminal has gives way to its fallback, or
    /// to an automatic one.
    Theme(const content::Content& content, content::ThemeRef wanted, render::Capabilities terminal,
          Lettering lettering = Lettering::ascii);

    Style colour(Colour name) const { return {colours_[static_cast<std::size_t>(name)]}; }
    Style strong(Colour name) const { return {colour(name).colour, true}; }
    /// In a theme of few colours, bright light is also bold and darkness faint.
    Style shade(content::Shade name) const;
    Style tone(view::Tone tone) const;
    /// For labels, hints and old messages.
    Style quiet() const { return shade(content::Shade::dark); }

    /// Weathered words are scrambled, except for a screen reader.
    std::string as_read(std::string_view text) const;
    /// What to draw for a terrain's glyph.
    char32_t ground_glyph(char glyph) const;

    Lettering lettering() const { return lettering_; }
    bool has_colour() const { return definition_->needs_colours > 0; }
    /// Whether its shades are those of the light itself, to be laid in the backgrounds.
    bool is_painted() const { return !definition_->washes.empty(); }
    const content::Wash& wash(Glow glow) const { return definition_->washes.at(glow); }
    /// So much of a hue, in percent, laid on the terminal's background.
    render::Ink tint(render::Rgb hue, int strength) const;
    render::Ink tint(Colour name, int strength) const {
        return tint(render::rgb_of(colour(name).colour), strength);
    }
    /// Behind boxes and the status line.
    render::Ink panel() const;
    /// For what is chosen in a list.
    Style highlighted(Style style) const;

    bool underlines_watched() const { return definition_->underlines_watched || !has_colour(); }
    const render::Capabilities& terminal() const { return terminal_; }
    /// Why the theme that was asked for is not in use, if it is not.
    const std::string& excuse() const { return excuse_; }

private:
    std::array<std::int16_t, enum_names<Colour>.size()> colours_{};
    std::array<std::int16_t, enum_names<content::Shade>.size()> shades_{};
    const content::ThemeDef* definition_;
    render::Capabilities terminal_;
    Lettering lettering_;
    std::string excuse_;
};

} // namespace andon::ui
