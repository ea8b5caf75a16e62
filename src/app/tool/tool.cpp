#include "app/tool/tool.hpp"

#include "app/installation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <cmath>

namespace andon::app::tool {

namespace {

constexpr std::uint64_t most_seeds = 1'000'000;
constexpr std::uint64_t most_jobs = 256;

void make_presentable(Json& value) {
    if (value.is_string()) {
        value = printable(value.get<std::string>());
    } else if (value.is_number_float() && std::isfinite(value.get<double>())) {
        // By way of text, so that a whole number is printed without a point.
        value = Json::parse(fmt::format("{:.6g}", value.get<double>()));
    } else if (value.is_array()) {
        for (Json& element : value) {
            make_presentable(element);
        }
    } else if (value.is_object()) {
        Json members = Json::object();
        for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
            make_presentable(member);
            members[printable(key)] = std::move(member);
        }
        value = std::move(members);
    }
}

} // namespace

std::string json_text(Json value) {
    make_presentable(value);
    return value.dump();
}

Report::Report(std::string as_text, const Json& as_json, int exit_status)
    : text(std::move(as_text)), json(json_text(as_json)), status(exit_status) {}

content::SharedContent Call::load_content() const {
    return find_content(invoked_as, arguments.text("data-dir"));
}

store::Rules Call::load_rules() const {
    const content::SharedContent content = load_content();
    return {content, store::rules_id(*content)};
}

sim::Sweep Call::sweep() const {
    const std::string given = arguments.required("seeds");
    const std::size_t dots = given.find("..");
    const auto first = parse_number(given.substr(0, dots));
    const auto last = dots == std::string::npos ? first : parse_number(given.substr(dots + 2));
    if (!first || !last || *last < *first || *last - *first >= most_seeds) {
        throw WrongUsage(
            fmt::format("--seeds must be a range such as 1..100, of at most {} seeds, not \"{}\".",
                        most_seeds, given));
    }
    return sweep(*first, *last - *first + 1);
}

sim::Sweep Call::sweep(std::uint64_t first_seed, std::size_t count) const {
    sim::Sweep range{first_seed, count,
                     static_cast<int>(arguments.number("jobs", 1, most_jobs).value_or(1))};
    if (isatty(STDERR_FILENO) != 0) {
        range.on_progress = [total = range.count](std::size_t done) {
            if (done < total && done % (total / 1000 + 1) != 0) {
                return;
            }
            fmt::print(stderr, "\r{:<24}\r",
                       done < total ? fmt::format("{} of {}", done, total) : "");
        };
    }
    return range;
}

std::vector<std::string> rows_of(Rect area, const std::function<char(Pos)>& glyph_at) {
    std::vector<std::string> rows(area.height);
    for (const Pos pos : area) {
        rows[pos.y - area.y] += glyph_at(pos);
    }
    return rows;
}

} // namespace andon::app::tool
