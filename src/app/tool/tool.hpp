// The commands of andon-tool, and what they share.
#pragma once

#include "app/arguments.hpp"
#include "app/installation.hpp"
#include "base/text.hpp"
#include "content/content.hpp"
#include "sim/seeds.hpp"
#include "store/save/rules_id.hpp"

#include <nlohmann/json_fwd.hpp>

namespace andon::app::tool {

using Json = nlohmann::ordered_json;

/// On one line, with text that is safe on any terminal, and fractions to six significant digits.
std::string json_text(Json value);

struct Call {
    std::string invoked_as;
    Arguments arguments;

    content::SharedContent load_content() const;
    store::Rules load_rules() const;
    /// From --seeds and --jobs, with progress shown if there is a terminal to show it on.
    sim::Sweep sweep() const;
    sim::Sweep sweep(std::uint64_t first_seed, std::size_t count) const;
};

/// One answer in both forms.
struct Report {
    /// For a command that has printed its answer itself.
    Report() = default;
    Report(std::string as_text, const Json& as_json, int exit_status = 0);

    std::string text;
    std::string json;
    int status = 0;
};

/// One string for each row of an area.
std::vector<std::string> rows_of(Rect area, const std::function<char(Pos)>& glyph_at);

// content_commands.cpp
Report check(const Call& call);
Report compile(const Call& call);
// drawing_commands.cpp
Report sight(const Call& call);
Report route(const Call& call);
// level_commands.cpp
Report map(const Call& call);
Report survey(const Call& call);
Report decks(const Call& call);
// run_commands.cpp
Report inspect(const Call& call);
Report replay(const Call& call);
// replay_commands.cpp
Report convert(const Call& call);
Report export_cast(const Call& call);
// server_commands.cpp
Report write_site(const Call& call);
Report admin(const Call& call);
Report settings(const Call& call);
// balance_commands.cpp
Report duel(const Call& call);
Report bot(const Call& call);
Report tune(const Call& call);

} // namespace andon::app::tool
