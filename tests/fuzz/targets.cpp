#include "fuzz/targets.hpp"

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "content/load/pack.hpp"
#include "content/load/reader.hpp"
#include "content/load/text_file.hpp"
#include "render/memory_renderer.hpp"
#include "store/past_runs.hpp"
#include "store/replay/playback.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/mail.hpp"
#include "store/server/scores.hpp"
#include "store/server/settings.hpp"
#include "support/surroundings.hpp"
#include "ui/config/options.hpp"
#include "ui/shell/watch.hpp"
#include "view/summary.hpp"

#include <memory>
#include <stdexcept>

namespace andon::test {

namespace {

using Scratch = std::shared_ptr<const ScratchFolder>;

void expect_plain(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        if (printable(line) != line) {
            throw std::logic_error("text that could steer a terminal got through");
        }
    }
}

void read_journal(std::string_view bytes) {
    store::JournalReader reader{bytes};
    while (reader.next()) {
    }
    store::is_torn_record(bytes.substr(reader.offset()));
}

/// What lies behind a record's checksum, which a fuzzer would seldom get past.
void read_record(std::string_view bytes) {
    ByteReader reader{bytes};
    store::Record record;
    fields(reader, record);
}

void show_recording(store::Recording recording) {
    if (recording.size() == 0) {
        return;
    }
    store::Playhead playhead{recording};
    render::MemoryRenderer terminal;
    ui::Console console{terminal, *game_content(), {}};
    ui::SpectatorView spectator{console,
                                [&]() -> const view::Queries& { return playhead.queries(); }};
    for (;;) {
        console.show([&](ui::Frame& frame) { spectator.draw(frame); });
        if (playhead.position() + 1 == recording.size()) {
            return;
        }
        spectator.add_messages(playhead.step());
    }
}

/// What lies behind a chapter's checksum and its compression.
void show_moments(std::string_view bytes) {
    ByteReader reader{bytes};
    std::vector<store::Moment> moments;
    fields(reader, moments);
    if (!moments.empty()) {
        show_recording(store::Recording{store::encode_header(store::RecordingHeader{}) +
                                        store::encode_chapter(moments)});
    }
}

std::vector<FuzzTarget> recording_targets() {
    game::Game game{game_content(),
                    game::begin_campaign(*game_content(), {"Jiro", "ninja", 1, true}).world};
    store::MomentWriter writer;
    std::vector<store::Moment> moments{writer.write(game, {}, true)};
    for (const view::Action& action : std::vector<view::Action>{
             view::action::DebugVisit{"cave", 1}, view::action::DebugSpawn{"rat", {}},
             view::action::Shutter{}, view::action::Wait{}}) {
        game.submit({action, true});
        moments.push_back(writer.write(game, {}, false));
    }
    return {{"recording",
             [](auto bytes) { show_recording(store::Recording{bytes}); },
             {store::encode_header(store::RecordingHeader{}) + store::encode_chapter(moments)}},
            {"moments", show_moments, {to_bytes(moments)}}};
}

/// The first byte picks the kind of content.
void read_definitions(std::string_view bytes) {
    const content::Content& known = *game_content();
    if (bytes.empty()) {
        return;
    }
    const content::TomlNode root = content::parse_toml(bytes.substr(1), "fuzz.toml");
    const content::Reader reader{known, "fuzz.toml"};
    char kind = 'a';
    known.each_table([&]<class Def>(const content::Table<Def>& /*table*/) {
        if (kind++ != bytes.front()) {
            return;
        }
        if (Def::filing == content::Filing::one_to_a_file) {
            Def whole;
            return reader.read(root, whole, {});
        }
        for (const content::TomlNode& entry : reader.table_of(root)) {
            Def each;
            reader.read(entry, each, {});
        }
    });
}

std::vector<std::string> definition_samples() {
    std::vector<std::string> samples;
    char kind = 'a';
    game_content()->each_table([&]<class Def>(const content::Table<Def>& /*table*/) {
        const std::string stem = source_dir() + "/" + std::string{Def::source};
        std::vector<std::string> paths = files_below(stem, ".toml");
        if (path_exists(stem + ".toml")) {
            paths.push_back(stem + ".toml");
        }
        samples.push_back(kind++ + (paths.empty() ? "" : content::read_text_file(paths.back())));
    });
    return samples;
}

std::vector<FuzzTarget> store_targets(const Scratch& scratch) {
    const content::Content& content = *game_content();
    const store::JournalHeader header{1, 1, {"Jiro", "samurai", 1}};
    const game::Game game{game_content(), game::begin_campaign(content, header.setup).world};
    const std::string save = store::encode_snapshot(content, {}, game.world());
    const std::string log_line = store::xlog_line(game, header, {"1", 1, 1});
    const store::Record move = store::record_of({view::action::Throw{'a', {3, 4}}}, game);
    const store::Record end = store::record::End{1, log_line, 0, "Jiro died."};
    return {
        {"save", [&](auto bytes) { store::decode_snapshot(content, bytes); }, {save}},
        {"sealed-save",
         [&](auto bytes) { store::decode_snapshot(content, store::seal_archive(bytes)); },
         {store::unseal_archive(save)}},
        {"journal",
         read_journal,
         {store::encode_header(header) + store::encode_record(move) + store::encode_record(end)}},
        {"record", read_record, {to_bytes(move), to_bytes(end)}},
        {"logs",
         [scratch](auto bytes) {
             scratch->write("xlogfile", bytes);
             const store::Folders folders{scratch->path(), scratch->path()};
             expect_plain(view::score_table(store::read_scores(folders).main));
             scratch->write("corrections", bytes);
             for (const store::PastRun& run : store::public_runs(folders)) {
                 expect_plain({run.summary});
             }
             scratch->write("morgue/Jiro-1.txt", bytes);
             expect_plain({store::past_runs(folders).at(0).summary});
         },
         {log_line + log_line}},
        {"settings",
         [](auto bytes) {
             const std::string text = store::with_setting(std::string{bytes}, "f", "port", "22");
             const store::ServerSettings settings = store::parse_settings(text, "f");
             expect_plain({settings.motd, settings.contact, settings.site_address});
         },
         {"listen = [\"::\"]\nport = 1\nmotd = \"Hello\"\nforbidden_names = [\"a*\"]\n"
          "[[tournament]]\nname = \"T\"\nfrom = 2027-01-01\nto = 2027-01-02\n"}},
        {"mail",
         [](auto bytes) { expect_plain(store::parse_mail(bytes)); },
         {"ann:mind the well\nbo:\u706f\n"}}};
}

} // namespace

std::vector<FuzzTarget> fuzz_targets() {
    const content::Content& content = *game_content();
    const Scratch scratch = std::make_shared<ScratchFolder>();
    std::vector<FuzzTarget> targets = store_targets(scratch);
    std::ranges::move(recording_targets(), std::back_inserter(targets));
    targets.push_back({"pack",
                       [](auto bytes) { content::open_pack(bytes, 1); },
                       {content::compile_pack(content, 1)}});
    targets.push_back({"content", read_definitions, definition_samples()});
    targets.push_back(
        {"maps",
         [&content, scratch](auto bytes) {
             content::load_drawn_map(content, scratch->write("map.toml", bytes));
         },
         {content::read_text_file(files_below(source_dir() + "/maps/vaults", ".toml").at(0)),
          "light = \"dark\"\nmap = '''\n#####\n#@0>#\n#####\n'''\n"}});
    targets.push_back(
        {"config",
         [&content, scratch](auto bytes) {
             ui::Options options;
             expect_plain(ui::read_options(options, content, scratch->write("config.toml", bytes)));
         },
         {"tips = false\ntheme = \"paper\" # light\n[keys]\nexplore = \"O\"\n"}});
    return targets;
}

} // namespace andon::test
