#include "ui/shell/options_screen.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

constexpr int percentage_step = 10;

std::string in_quotes(const std::string& text) {
    return fmt::format("\"{}\"", replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""));
}

/// Returns what went wrong, or nothing.
std::string save_option(const Options& options, const std::string& name, const std::string& value) {
    try {
        if (!options.config_file.empty()) {
            write_option(options.config_file, name, value);
        }
        return "";
    } catch (const Failure& failure) {
        return fmt::format("That holds until you exit, but was not kept: {}.", failure.what());
    }
}

/// The one after its present value, as TOML.
std::string next_value(const Options& options, const content::Content& content,
                       const OptionSpec& spec) {
    if (const auto* member = std::get_if<bool Options::*>(&spec.member)) {
        return options.**member ? "false" : "true";
    }
    if (const auto* member = std::get_if<int Options::*>(&spec.member)) {
        return std::to_string((options.**member / percentage_step + 1) * percentage_step % 100);
    }
    if (const auto* member = std::get_if<render::Method Options::*>(&spec.member)) {
        const auto& methods = enum_names<render::Method>;
        return in_quotes(std::string{
            methods[(static_cast<std::size_t>(options.**member) + 1) % methods.size()]});
    }
    const std::vector<std::string>& themes = content.table<content::ThemeDef>().keys;
    const std::size_t next = options.theme ? options.theme.index + 1U : 0;
    return in_quotes(next < themes.size() ? themes[next] : "auto");
}

Key ask_key(Console& console, const Painter& backdrop, const Binding& binding) {
    return console.ask([&](Frame& frame) {
        backdrop(frame);
        const std::string prompt = "Press the new key.";
        const Rect inside = draw_box(frame, console.theme, {render::width_of(prompt) + 1, 1},
                                     binding.label, "Esc leaves");
        frame.cursor = {frame.write(inside.origin(), prompt) + 1, inside.y};
    });
}

/// Returns a line on what came of it.
std::string rebind(Console& console, const Painter& backdrop, const Binding& binding) {
    KeyMap& map = console.options.keys;
    const KeyMap before = map;

    const auto chosen = choose(console, backdrop,
                               {std::string{binding.label},
                                {{"Give it a new key", U'n'},
                                 {"Give it one more key", U'a'},
                                 {fmt::format("Go back to {}", binding.keys), U'r'}}});
    if (!chosen) {
        return "";
    }
    std::u32string keys = KeyMap{}.keys_of(binding.command);
    if (chosen != 2U) {
        const Key pressed = ask_key(console, backdrop, binding);
        if (is_cancel(pressed)) {
            return "";
        }
        keys = (chosen == 1U ? map.keys_of(binding.command) : U"") + pressed;
    }
    if (const auto fault = map.bind(binding.command, keys)) {
        return capitalised(*fault);
    }
    std::string news;
    for (const Binding& each : bindings()) {
        if (map.keys_of(each.command) == before.keys_of(each.command)) {
            continue;
        }
        const std::string trouble =
            save_option(console.options, std::string{"keys."}.append(each.name),
                        in_quotes(map.names(each.command)));
        if (!trouble.empty()) {
            return trouble;
        }
        if (each.command != binding.command) {
            news += fmt::format("\"{}\" has lost that key. ", each.label);
        }
    }
    return news;
}

void show_keys(Console& console, const Painter& backdrop) {
    Menu menu{"Keys"};
    menu.searchable = true;
    for (;;) {
        menu.entries.clear();
        for (const Binding& binding : bindings()) {
            menu.entries.push_back({.label = std::string{binding.label},
                                    .aside = console.keys().names(binding.command)});
        }
        const auto chosen = choose(console, backdrop, menu);
        if (!chosen) {
            return;
        }
        menu.start = *chosen;
        menu.preamble = rebind(console, backdrop, bindings()[*chosen]);
    }
}

} // namespace

void show_options(Console& console, const Painter& backdrop, const content::Content& content) {
    Options& options = console.options;
    for (Menu menu{"Options"};;) {
        menu.entries.clear();
        for (const OptionSpec& spec : option_specs()) {
            menu.entries.push_back(
                {.label = capitalised(replaced(std::string{spec.name}, "_", " ")),
                 .detail = std::string{spec.help},
                 .aside = value_of(options, content, spec)});
        }
        menu.entries.push_back({"Keys", 0, "Give any command another key."});
        assign_hotkeys(menu);
        const auto chosen = choose(console, backdrop, menu);
        if (!chosen) {
            return;
        }
        menu.start = *chosen;
        if (*chosen == option_specs().size()) {
            show_keys(console, backdrop);
            continue;
        }
        const OptionSpec& spec = option_specs()[*chosen];
        const std::string value = next_value(options, content, spec);
        set_option(options, content, spec.name, value);
        console.apply_options(content);
        menu.preamble =
            save_option(options, std::string{spec.name}, value) + console.theme.excuse();
    }
}

} // namespace andon::ui
