#include "ui/screens/options_screen.hpp"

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
std::string keep(const Options& options, const std::string& name, const std::string& value) {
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
                       const Setting& setting) {
    if (const auto* member = std::get_if<bool Options::*>(&setting.member)) {
        return options.**member ? "false" : "true";
    }
    if (const auto* member = std::get_if<int Options::*>(&setting.member)) {
        return std::to_string((options.**member / percentage_step + 1) * percentage_step % 100);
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
    const std::u32string usual = KeyMap{}.keys_of(binding.verb);
    const auto chosen = choose(console, backdrop,
                               {std::string{binding.label},
                                {{"Give it a new key", U'n'},
                                 {"Give it one more key", U'a'},
                                 {fmt::format("Go back to {}", binding.keys), U'r'}}});
    const Key pressed = chosen && chosen != 2U ? ask_key(console, backdrop, binding) : 0;
    if (!chosen || is_cancel(pressed)) {
        return "";
    }
    const std::u32string keys =
        chosen == 2U ? usual : (chosen == 1U ? map.keys_of(binding.verb) : U"") + pressed;
    if (const auto fault = map.bind(binding.verb, keys)) {
        return capitalised(*fault);
    }
    std::string news;
    for (const Binding& each : bindings()) {
        if (map.keys_of(each.verb) == before.keys_of(each.verb)) {
            continue;
        }
        const std::string trouble = keep(console.options, std::string{"keys."}.append(each.name),
                                         in_quotes(map.names(each.verb)));
        if (!trouble.empty()) {
            return trouble;
        }
        news +=
            each.verb != binding.verb ? fmt::format("\"{}\" has lost that key. ", each.label) : "";
    }
    return news;
}

void show_keys(Console& console, const Painter& backdrop) {
    Menu menu{"Keys"};
    menu.searchable = true;
    for (;;) {
        menu.entries.clear();
        for (const Binding& binding : bindings()) {
            menu.entries.push_back(
                {.label = std::string{binding.label}, .aside = console.keys().names(binding.verb)});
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
        for (const Setting& setting : settings()) {
            menu.entries.push_back(
                {.label = capitalised(replaced(std::string{setting.name}, "_", " ")),
                 .detail = std::string{setting.help},
                 .aside = value_of(options, content, setting)});
        }
        menu.entries.push_back({"Keys", 0, "Give any command another key."});
        letter(menu);
        const auto chosen = choose(console, backdrop, menu);
        if (!chosen) {
            return;
        }
        menu.start = *chosen;
        if (*chosen == settings().size()) {
            show_keys(console, backdrop);
            continue;
        }
        const Setting& setting = settings()[*chosen];
        const std::string value = next_value(options, content, setting);
        set_option(options, content, setting.name, value);
        console.apply_options(content);
        menu.preamble = keep(options, std::string{setting.name}, value);
    }
}

} // namespace andon::ui
