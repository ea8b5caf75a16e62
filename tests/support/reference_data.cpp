// Apart from the other surroundings, which programs without Catch2 use too.
#include "base/files.hpp"
#include "support/skip.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

std::optional<std::string> reference_data(std::string_view name) {
    std::string folder = (source_dir() + "/../shared/data/").append(name);
    if (!is_folder(folder)) {
        skip("there is no " + folder);
        return std::nullopt;
    }
    return folder;
}

} // namespace andon::test
