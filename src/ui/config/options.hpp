// The player's preferences. They never reach the rules.
#pragma once

#include "content/content.hpp"
#include "render/renderer.hpp"
#include "ui/config/key_map.hpp"

namespace andon::ui {

struct Options {
    bool animations = true;
    bool tips = true;
    bool watched_cells = true;
    bool mouse = true;
    bool unicode = false;
    bool screen_reader = false;
    bool pick_up_supplies = true;
    bool pick_up_missiles = true;
    bool pick_up_gear = false;
    bool mail = true;
    int fight_limit = 30;
    content::ThemeRef theme; ///< Else the richest that the terminal can show.
    render::Method renderer = render::Method::automatic;
    KeyMap keys;

    // These come from the program's surroundings. Without a path, nothing is written.
    bool colour_allowed = true;
    std::string config_file;
    std::string tips_file;
};

/// One option, as the config file and the options screen know it.
struct OptionSpec {
    std::string_view name;
    std::string_view help;
    std::variant<bool Options::*, int Options::*, content::ThemeRef Options::*,
                 render::Method Options::*>
        member;
};

std::span<const OptionSpec> option_specs();
std::vector<std::string> option_names();
/// As it would be typed after the `=`, without quotes.
std::string value_of(const Options& options, const content::Content& content,
                     const OptionSpec& spec);

/// An option's name without its capitals, quotes and spaces. Commands' keys are "keys.COMMAND".
std::string plain_name(std::string_view name);

/// Letter case, spaces and quotes are forgiven. Returns what is wrong, if anything is.
std::optional<std::string> set_option(Options& options, const content::Content& content,
                                      std::string_view key, std::string_view value);

/// Applies every line that it can, and returns "file:line: cause" for each that it cannot.
std::vector<std::string> read_options(Options& options, const content::Content& content,
                                      const std::string& path);
/// Changes or adds one line, and keeps the rest of the file. `value` is TOML. Throws Failure.
void write_option(const std::string& path, const std::string& name, const std::string& value);

} // namespace andon::ui
