#include "support/scene.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "content/load/load.hpp"
#include "game/perception.hpp"
#include "game/reporter.hpp"
#include "gen/stamp.hpp"
#include "rules/core/light_field.hpp"
#include "rules/loop/engine.hpp"
#include "rules/loop/population.hpp"
#include "rules/loop/scheduler.hpp"
#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/memory.hpp"
#include "store/save/content_keys.hpp"
#include "store/save/snapshot.hpp"
#include "support/surroundings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <span>
#include <sstream>

namespace andon::test {
namespace {

void fix_figures(content::Tuning& tuning) {
    content::SenseTuning& senses = tuning.senses;
    senses.calm = {6, 1};
    senses.alert = {9, 4};
    senses.certain_within = senses.follow_within = senses.wakes_at = 3;
    senses.disguised_within = 1;
    senses.smell = 4;
    senses.suspicion_turns = 10;
    senses.chase_turns = 12;
    senses.search_turns = 15;
    senses.unmasked_turns = 60;
    senses.grudge_turns = 100;
    senses.wary_turns = 200;

    content::NoiseTuning& noise = tuning.noise;
    noise.footsteps = noise.muffling = 3;
    noise.leap = 4;
    noise.fight = 6;
    noise.landing = 7;
    noise.shout = 11;

    content::CombatTuning& combat = tuning.combat;
    combat.base_hit = 75;
    combat.hit_limits = {10, 95};
    combat.dark_aim = 25;
    combat.surprise_damage = 300;
    tuning.body.mend_turns = 200;

    content::LightTuning& light = tuning.light;
    light.bright_aim = 15;
    light.dim_aim = -10;
    light.bright_shot = 25;
    light.dim_shot = -25;
    light.dazzle_within = 2;
    light.rise_turns = 3;
}

content::SharedContent load_test_content() {
    const ScratchFolder folder;
    folder.copy_game_content();
    const std::string tests = source_dir() + "/tests/";
    for (const std::string& file : files_below(tests + "data", ".toml")) {
        folder.write(file.substr(tests.size()), read_file(file, 1'000'000));
    }
    auto loaded = std::make_shared<content::Content>(*content::load_sources(folder.path()));
    fix_figures(loaded->tuning);
    return loaded;
}

std::vector<std::string> rows_of(std::string_view drawing) {
    std::vector<std::string> rows;
    std::size_t indent = std::string::npos;
    std::istringstream lines{std::string{drawing}};
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t first = line.find_first_not_of(' '); first != std::string::npos) {
            indent = std::min(indent, first);
            rows.push_back(line);
        }
    }
    for (std::string& row : rows) {
        row.erase(0, indent);
    }
    return rows;
}

bool explains(const std::string& legend, char glyph) {
    std::istringstream lines{legend};
    for (std::string key, rest; lines >> key && std::getline(lines, rest);) {
        if (key == std::string{glyph} || key == std::string{'"', glyph, '"'}) {
            return true;
        }
    }
    return false;
}

content::VaultDef map_of(std::string_view drawing, const Staging& staging) {
    std::string text = staging.dark ? "light = \"dark\"\nmap = '''\n" : "map = '''\n";
    for (const std::string& row : rows_of(drawing)) {
        text += row + "\n";
    }
    text += "'''\n[legend]\n" + staging.legend + "\n";
    for (const char glyph : std::set<char>{drawing.begin(), drawing.end()}) {
        if (explains(staging.legend, glyph)) {
            continue;
        }
        if (glyph == '(') {
            text += "\"(\" = { item = \"test_torch\", lit = true }\n";
        } else if (glyph == '*') {
            text += ground(glyph, "test_lamp");
        } else if (std::isalpha(static_cast<unsigned char>(glyph)) != 0) {
            text += ground(glyph, "floor");
        }
    }
    return content::parse_drawn_map(*test_content(), text, "scene");
}

Pos cell_drawn(const content::VaultDef& map, char glyph) {
    for (const Pos pos : map.map.area()) {
        if (map.map[pos] == glyph) {
            return pos;
        }
    }
    throw Failure(fmt::format("two levels need a {} to join them", glyph));
}

void add_level_below(world::World& world, Pos stair, const Staging& staging) {
    const content::Content& content = *test_content();
    const view::LevelKey upper{content.find<content::PlaceDef>(staging.place), 1};
    const view::LevelKey lower{upper.place, 2};
    world.player.atlas[upper] = world.player.atlas.extract(world.here).mapped();
    world::Level& first = world.levels[upper] = world.levels.extract(world.here).mapped();
    first.key = upper;
    first.stairs = {{stair, lower}};

    const content::VaultDef map = map_of(staging.below, staging);
    world::Level& second = world.levels[lower];
    second.key = world.here = lower;
    second.sky = first.sky;
    second.bedrock = first.bedrock;
    second.terrain = {map.map.area().width, map.map.area().height};
    second.stairs = {{cell_drawn(map, '<'), upper}};
    rules::LightField light{content, second};
    rules::Engine context{content, world, light};
    rules::populate(context, gen::draft_of_drawing(content, map, staging.seed));
    world.here = upper;
}

int count_of(std::span<const world::Item> items, std::string_view key) {
    int count = 0;
    for (const world::Item& item : items) {
        count += item.kind == keyed<content::ItemDef>(key) ? item.count : 0;
    }
    return count;
}

} // namespace

const content::SharedContent& test_content() {
    static const content::SharedContent content = load_test_content();
    return content;
}

std::string creature(char glyph, std::string_view key, Direction facing) {
    return fmt::format("\"{}\" = {{ monster = \"{}\", asleep = false, facing = \"{}\" }}\n", glyph,
                       key, name_of(facing));
}

std::string sleeper(char glyph, std::string_view key) {
    return fmt::format("\"{}\" = {{ monster = \"{}\", asleep = true, facing = \"west\" }}\n", glyph,
                       key);
}

std::string thing(char glyph, std::string_view key, int count) {
    return fmt::format("\"{}\" = {{ item = \"{}\", count = {} }}\n", glyph, key, count);
}

std::string ground(char glyph, std::string_view key) {
    return fmt::format("\"{}\" = \"{}\"\n", glyph, key);
}

world::World stage(std::string_view drawing, const Staging& staging) {
    const content::VaultDef map = map_of(drawing, staging);
    world::World world =
        game::begin_scenario(*test_content(),
                             {"Jiro", staging.role, staging.seed, true, staging.terms}, map)
            .world;
    if (!staging.below.empty()) {
        add_level_below(world, cell_drawn(map, '>'), staging);
    }
    return world;
}

Scene::Scene(world::World world) {
    cast_['@'] = world.player.actor;
    resume(std::move(world));
}

Scene::Scene(std::string_view drawing, const Staging& staging) : Scene(stage(drawing, staging)) {
    for (const auto& [key, level] : world().levels) {
        const content::Drawing drawn{rows_of(key.depth == 1 ? drawing : staging.below)};
        for (const Pos pos : drawn.area()) {
            cells_.emplace(drawn[pos], pos);
            if (const world::Actor* there = level.actors.at(pos)) {
                cast_[drawn[pos]] = there->id;
            }
        }
    }
}

Pos Scene::at(char glyph) const {
    if (cells_.count(glyph) != 1) {
        throw Failure(fmt::format("{} is drawn {} times", glyph, cells_.count(glyph)));
    }
    return cells_.find(glyph)->second;
}

world::ActorId Scene::id(char glyph) const {
    if (!cast_.contains(glyph) || cells_.count(glyph) > 1) {
        throw Failure(fmt::format("{} does not name one creature", glyph));
    }
    return cast_.at(glyph);
}

const world::Actor* Scene::find(char glyph) const {
    return level().actors.find(id(glyph));
}

const world::Actor& Scene::actor(char glyph) const {
    const world::Actor* found = find(glyph);
    if (found == nullptr) {
        throw Failure(fmt::format("{} is not on this level", glyph));
    }
    return *found;
}

const world::Actor& Scene::hero() const {
    return actor('@');
}

int Scene::steps_apart(char one, char other) const {
    const auto place_of = [&](char glyph) {
        return cast_.contains(glyph) ? actor(glyph).pos : at(glyph);
    };
    return steps_between(place_of(one), place_of(other));
}

Brightness Scene::brightness(char glyph) const {
    rules::LightField light{*test_content(), level()};
    return rules::ReadContext{*test_content(), world(), light}.brightness(at(glyph));
}

const std::string& Scene::terrain(char glyph) const {
    return test_content()->key(level().terrain_at(at(glyph)));
}

int Scene::lying(Pos pos, std::string_view key) const {
    return level().piles.contains(pos) ? count_of(level().piles.at(pos), key) : 0;
}

int Scene::carried(char glyph, std::string_view key) const {
    return count_of(actor(glyph).pack, key);
}

char Scene::letter_of(std::string_view key) const {
    const auto found =
        std::ranges::find(hero().pack, keyed<content::ItemDef>(key), &world::Item::kind);
    if (found == hero().pack.end()) {
        throw Failure(fmt::format("the hero has no {}", key));
    }
    return found->letter;
}

view::Reply Scene::submit(const view::Action& action, bool confirmed) {
    view::Reply reply = game_->submit({action, confirmed});
    if (const auto* accepted = std::get_if<view::Accepted>(&reply)) {
        record(*accepted);
    }
    return reply;
}

void Scene::play(const view::Action& action, bool confirmed) {
    const view::Reply reply = submit(action, confirmed);
    if (const auto* refused = std::get_if<view::Refused>(&reply)) {
        throw Failure("refused: " + refused->reason);
    }
    if (const auto* asked = std::get_if<view::NeedsConfirming>(&reply)) {
        throw Failure("questioned: " + asked->question);
    }
}

void Scene::walk(std::string_view keys) {
    constexpr std::string_view clockwise = "kulnjbhy";
    for (const char key : keys) {
        if (key == '.') {
            wait();
        } else if (const std::size_t way = clockwise.find(key); way != std::string_view::npos) {
            play(action::Step{{static_cast<Direction>(way)}});
        } else {
            throw Failure(fmt::format("{} is not a step", key));
        }
    }
}

void Scene::wait(int count) {
    if (!world().player.actor) {
        edit([&](rules::RuleContext& context) {
            rules::run_until(context, context.now() + turns(count));
        });
        return;
    }
    for (; count > 0; --count) {
        play(action::Wait{});
    }
}

bool Scene::wait_until(const std::function<bool()>& holds, int most_turns) {
    for (; most_turns > 0 && !holds(); --most_turns) {
        wait();
    }
    return holds();
}

std::optional<Code> Scene::refusal(const view::Action& action) {
    const view::Reply reply = submit(action);
    if (const auto* refused = std::get_if<view::Refused>(&reply)) {
        return refused->why.code;
    }
    return std::nullopt;
}

bool Scene::is_questioned(const view::Action& action) {
    return std::holds_alternative<view::NeedsConfirming>(submit(action));
}

int Scene::attacks_on(char glyph) const {
    return count<fact::Attacked>(
        [&](const fact::Attacked& attack) { return attack.target.id == id(glyph); });
}

int Scene::times_spoken(Cue cue) const {
    return count<fact::Spoke>([&](const fact::Spoke& speech) { return speech.cue == cue; });
}

void Scene::forget() {
    facts_->clear();
    perceived_.clear();
    told_.clear();
}

void Scene::edit(const std::function<void(rules::RuleContext&)>& change) {
    world::World changed = world();
    rules::LightField light{*test_content(), changed.levels.at(changed.here)};
    game::Reporter reporter{fact_recorder()};
    rules::Engine context{*test_content(), changed, light, reporter.observer()};
    change(context);
    light = rules::LightField{*test_content(), context.level()};
    rules::look_around(context);
    record(reporter.finish(changed));
    resume(std::move(changed));
}

void Scene::edit(char glyph, const std::function<void(world::Actor&)>& change) {
    edit([&](rules::RuleContext& context) {
        change(*context.level().actors.find(actor(glyph).id));
    });
}

char Scene::give(std::string_view key, int count, const content::Make& make) {
    char letter = 0;
    edit([&](rules::RuleContext& context) {
        letter = rules::give(
            context, *context.hero(),
            rules::make_item(context, keyed<content::ItemDef>(key), count, false, make));
    });
    return letter;
}

void Scene::douse(Pos pos) {
    edit([&](rules::RuleContext& context) { rules::douse(context, pos, 0, {}); });
}

void Scene::reload() {
    const content::Content& content = *test_content();
    resume(store::decode_snapshot(content, store::encode_snapshot(content, {}, world())).world);
}

std::uint64_t Scene::hash() const {
    return store::state_hash(*test_content(), world());
}

rules::Observer Scene::fact_recorder() const {
    return [facts = facts_](const rules::RuleContext& context, const view::Fact& each) {
        facts->push_back(game::in_full(context, each));
    };
}

void Scene::record(const view::Accepted& report) {
    perceived_.insert(perceived_.end(), report.facts.begin(), report.facts.end());
    for (const view::Notice& notice : report.notices) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            told_ += message->text + "\n";
        }
    }
}

void Scene::resume(world::World world) {
    game_ = std::make_unique<game::Game>(test_content(), std::move(world));
    game_->set_observer(fact_recorder());
}

} // namespace andon::test
