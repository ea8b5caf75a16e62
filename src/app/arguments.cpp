#include "app/arguments.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/core.h>

#include <cstdio>

namespace andon::app {

namespace {

namespace options = boost::program_options;

constexpr Flag help_flag{"help", "", "Show this help"};
constexpr std::uint64_t largest_coordinate = 1'000'000;

std::vector<options::option> parse(std::span<const std::string> words,
                                   std::span<const Flag> flags) {
    options::options_description known;
    std::vector<std::string_view> names{help_flag.name};
    known.add_options()("help,h", "");
    for (const Flag& flag : flags) {
        const std::string name{flag.name};
        names.push_back(flag.name);
        if (flag.value.empty()) {
            known.add_options()(name.c_str(), "");
        } else {
            known.add_options()(name.c_str(), options::value<std::string>(), "");
        }
    }
    try {
        // Abbreviations are refused: each one accepted would have to work in every later release.
        namespace style = options::command_line_style;
        return options::command_line_parser{std::vector<std::string>{words.begin(), words.end()}}
            .options(known)
            .style(style::unix_style & ~style::allow_guessing)
            .run()
            .options;
    } catch (const options::unknown_option& error) {
        const std::string typed = error.get_option_name();
        const std::string bare = replaced(typed.substr(0, typed.find('=')), "--", "");
        throw WrongUsage(fmt::format("there is no flag {}.{}", typed, suggestion(bare, names)));
    } catch (const options::error& error) {
        throw WrongUsage(std::string{error.what()} + ".");
    }
}

} // namespace

Arguments::Arguments(std::span<const std::string> words, std::span<const Flag> flags,
                     std::span<const std::string_view> operands) {
    for (const options::option& option : parse(words, flags)) {
        const std::string value = option.value.empty() ? "" : option.value.front();
        const Flag* flag =
            find_where(flags, [&](const Flag& each) { return each.name == option.string_key; });
        if (flag != nullptr && !flag->repeats && has(flag->name)) {
            throw WrongUsage(fmt::format("--{} is given twice.", flag->name));
        }
        if (flag != nullptr && !flag->value.empty() && (value.empty() || value.starts_with("--"))) {
            throw WrongUsage(fmt::format("--{} needs its {}.", flag->name, flag->value));
        }
        (option.string_key.empty() ? operands_ : values_[option.string_key]).push_back(value);
    }
    const bool open_ended = !operands.empty() && operands.back().ends_with("...]");
    operands = operands.first(operands.size() - (open_ended ? 1 : 0));
    if (operands_.size() > operands.size() && !open_ended) {
        throw WrongUsage(fmt::format("\"{}\" was not expected.", operands_[operands.size()]));
    }
    if (operands_.size() < operands.size() && !has(help_flag.name)) {
        throw WrongUsage(fmt::format("{} is missing.", operands[operands_.size()]));
    }
}

std::vector<std::string> Arguments::texts(std::string_view flag) const {
    return has(flag) ? values_.at(std::string{flag}) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(std::string_view flag) const {
    return has(flag) ? std::optional{texts(flag).back()} : std::nullopt;
}

std::string Arguments::required(std::string_view flag) const {
    if (!has(flag)) {
        throw WrongUsage(fmt::format("--{} is needed.", flag));
    }
    return texts(flag).back();
}

std::optional<std::uint64_t> Arguments::number(std::string_view flag, std::uint64_t least,
                                               std::uint64_t most) const {
    if (!has(flag)) {
        return std::nullopt;
    }
    const auto value = parse_number(trimmed(required(flag)));
    if (!value || *value < least || *value > most) {
        throw WrongUsage(fmt::format("--{} must be a whole number from {} to {}, not \"{}\".", flag,
                                     least, most, required(flag)));
    }
    return value;
}

std::optional<Pos> Arguments::pair(std::string_view flag) const {
    if (!has(flag)) {
        return std::nullopt;
    }
    const std::string given = required(flag);
    const auto parts = split(given, ',');
    const auto first = parse_number(trimmed(parts.front()));
    const auto second = parse_number(trimmed(parts.back()));
    if (parts.size() != 2 || !first || !second || std::max(*first, *second) > largest_coordinate) {
        throw WrongUsage(
            fmt::format("--{} must be two whole numbers such as 3,4, not \"{}\".", flag, given));
    }
    return Pos{static_cast<int>(*first), static_cast<int>(*second)};
}

std::string describe_flags(std::span<const Flag> flags) {
    std::string text;
    const auto describe = [&](const Flag& flag) {
        text +=
            fmt::format("  {:<21} {}\n", fmt::format("--{} {}", flag.name, flag.value), flag.help);
    };
    std::ranges::for_each(flags, describe);
    describe(help_flag);
    return text;
}

int run_main(std::string_view program, int argc, char** argv,
             const std::function<int(const std::string&, std::span<const std::string>)>& body) {
    std::vector<std::string> words{argv, argv + argc};
    words.resize(std::max<std::size_t>(words.size(), 1));
    const auto report = [&](const std::string& text) {
        std::fputs(fmt::format("{}: {}\n", program, printable(text)).c_str(), stderr);
    };
    try {
        const int status = body(words.front(), std::span{words}.subspan(1));
        return status == 0 && std::fflush(stdout) != 0 ? 1 : status;
    } catch (const WrongUsage& usage) {
        report(fmt::format("{} See {} --help.", usage.what(), program));
        return 2;
    } catch (const Failure& failure) {
        report(failure.what());
    } catch (const std::exception& fault) {
        report(fmt::format("internal error: {}. Please report this, with the command that was run.",
                           fault.what()));
    }
    return 1;
}

} // namespace andon::app
