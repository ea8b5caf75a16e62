// Command-line flags from a table, through Boost.Program_options.
#pragma once

#include "base/failure.hpp"
#include "base/geometry.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace andon::app {

/// Exits with status 2, where any other Failure exits with 1.
struct WrongUsage : Failure {
    using Failure::Failure;
};

struct Flag {
    std::string_view name;
    std::string_view value; ///< What to call its value in the help; empty if it takes none.
    std::string_view help;
    bool repeats = false;
};

class Arguments {
public:
    /// Throws WrongUsage. `--help` is always known, and excuses missing operands.
    /// A last operand named like "[B...]" stands for any number of them.
    Arguments(std::span<const std::string> words, std::span<const Flag> flags,
              std::span<const std::string_view> operands);

    bool has(std::string_view flag) const { return values_.contains(std::string{flag}); }
    std::optional<std::string> text(std::string_view flag) const;
    std::vector<std::string> texts(std::string_view flag) const;
    std::string required(std::string_view flag) const;
    std::optional<std::uint64_t> number(std::string_view flag, std::uint64_t least,
                                        std::uint64_t most) const;
    /// Two numbers with a comma between.
    std::optional<Pos> pair(std::string_view flag) const;
    const std::string& operand(std::size_t index) const { return operands_.at(index); }
    const std::vector<std::string>& operands() const { return operands_; }

private:
    std::map<std::string, std::vector<std::string>> values_;
    std::vector<std::string> operands_;
};

std::string describe_flags(std::span<const Flag> flags);

/// Runs a program's body, and turns what it throws into one line and an exit status.
int run_main(
    std::string_view program, int argc, char** argv,
    const std::function<int(const std::string& invoked_as, std::span<const std::string>)>& body);

} // namespace andon::app
