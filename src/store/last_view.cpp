#include "store/last_view.hpp"

#include "base/failure.hpp"
#include "store/logs/log_line.hpp"

namespace andon::store {

std::string view_path(const SavePaths& paths) {
    return paths.stem + ".view";
}

std::optional<Pos> last_view(const SavePaths& paths) {
    std::optional<Pos> centre;
    try {
        each_log_line(view_path(paths), [&](const LogFields& line) {
            centre = Pos{line.count("x").value_or(0), line.count("y").value_or(0)};
        });
    } catch (const Failure&) {
        return std::nullopt;
    }
    return centre;
}

void keep_view(const SavePaths& paths, Pos centre) {
    try {
        publish_file(view_path(paths), LogLine{}.add("x", centre.x).add("y", centre.y).text());
    } catch (const Failure&) {
        return;
    }
}

} // namespace andon::store
