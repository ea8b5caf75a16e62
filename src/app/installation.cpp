#include "app/installation.hpp"

#include "base/files.hpp"
#include "base/hash.hpp"
#include "build_facts.hpp"
#include "content/load/load.hpp"
#include "content/load/pack.hpp"

#include <filesystem>

namespace andon::app {

namespace {

/// Found while running, so that no build path is written into the program.
std::string program_folder(const std::string& invoked_as) {
    std::error_code no_proc;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", no_proc);
    if (no_proc) {
        program = invoked_as;
    }
    return program.has_parent_path() ? program.parent_path().string() : ANDON_DATA_DIR;
}

/// A build folder, its checkout, an installation that was moved, and the configured one.
std::array<std::string, 4> likely_folders(const std::string& invoked_as) {
    const std::string own = program_folder(invoked_as);
    const std::string parent = std::filesystem::path{own}.parent_path();
    return {own, parent, parent + "/share/andon", ANDON_DATA_DIR};
}

} // namespace

std::string_view version() {
    return ANDON_VERSION;
}

std::string_view bug_address() {
    return ANDON_BUG_ADDRESS;
}

std::uint64_t pack_layout_id() {
    return hash_text(ANDON_SCHEMA_SOURCES);
}

std::string find_sources(const std::string& invoked_as) {
    for (const std::string& folder : likely_folders(invoked_as)) {
        if (path_exists(folder + "/data/rules.toml")) {
            return folder;
        }
    }
    return ANDON_DATA_DIR;
}

content::SharedContent find_content(const std::string& invoked_as,
                                    const std::optional<std::string>& data_dir) {
    if (data_dir) {
        return content::load_sources(*data_dir);
    }
    for (const std::string& folder : likely_folders(invoked_as)) {
        const std::string path = folder + "/andon.pack";
        if (path_exists(path)) {
            if (auto packed =
                    content::open_pack(read_file(path, content::largest_pack), pack_layout_id())) {
                return packed;
            }
        }
    }
    return content::load_sources(find_sources(invoked_as));
}

bool is_a_mod(const std::string& invoked_as, const content::Content& content) {
    try {
        return find_content(invoked_as, std::nullopt)->digest != content.digest;
    } catch (const Failure&) {
        return false;
    }
}

view::Terms terms_from(const Arguments& arguments, const content::Content& content,
                       content::ClassRef role) {
    const auto key = [&](std::string_view flag) {
        return lower_case(arguments.text(flag).value_or(""));
    };
    view::Terms terms{
        key("campaign"), key("origin"), key("vow"),
        static_cast<int>(arguments.number("telling", 0, content.hardest_telling()).value_or(0))};
    try {
        view::resolve(content, terms, role);
    } catch (const Failure& failure) {
        throw WrongUsage(failure.what());
    }
    return terms;
}

} // namespace andon::app
