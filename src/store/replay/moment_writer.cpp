#include "store/replay/moment_writer.hpp"

#include "base/bytes.hpp"
#include "base/search.hpp"

namespace andon::store {

namespace {

/// Enough to fill the message area of the largest screen.
constexpr std::size_t messages_recalled = 12;

struct Writer : RecordedFields<Writer, ByteWriter> {
    Writer(const content::Content& definitions, LookIndex& index)
        : content(definitions), looks(index) {}

    const content::Content& content;
    LookIndex& looks;

    using RecordedFields::intercept;

    template <class Def>
    void intercept(content::Ref<Def>& ref) {
        if (!looks.cached(Def::noun, ref.index)) {
            Writer look{content, looks};
            Def def = content[ref];
            look.pass(def);
            looks.cached(Def::noun, ref.index) = looks.number_of(Def::noun, look.bytes());
        }
        leaf(*looks.cached(Def::noun, ref.index));
    }
};

/// Its area is counted from the hero, so that the same view of another place is the same bytes.
std::string sight_of(const view::Queries& queries) {
    const view::Knowledge& known = queries.knowledge();
    const std::vector<Pos> watched =
        known.is_sneaking() ? queries.watched_cells() : std::vector<Pos>{};
    Rect area = known.sight.area();
    for (const Pos pos : watched) {
        area = area.including(pos);
    }
    ByteWriter writer;
    Pos corner = area.origin() - known.hero.pos;
    fields(writer, corner, area.width, area.height);
    SightCell run;
    int length = 0;
    for (const Pos pos : area) {
        const SightCell cell{known.sight.at(pos),
                             !watched.empty() && std::ranges::binary_search(watched, pos)};
        if (cell != run) {
            writer.leaf(length);
            writer.leaf(run.code());
            run = cell;
            length = 0;
        }
        ++length;
    }
    writer.leaf(length);
    writer.leaf(run.code());
    return writer.bytes();
}

std::vector<view::Message> messages_in(std::span<const view::Notice> notices) {
    std::vector<view::Message> messages;
    for (const view::Notice& notice : notices) {
        if (const auto* message = std::get_if<view::Message>(&notice)) {
            messages.push_back(*message);
        }
    }
    return messages;
}

} // namespace

LookIndex::LookIndex(std::span<const Look> recorded) {
    for (const Look& look : recorded) {
        Table& kind = table(look.noun);
        kind.numbers.emplace(look.bytes, kind.count++);
    }
}

LookIndex::Table& LookIndex::table(std::string_view noun) {
    const auto found = tables_.find(noun);
    return found != tables_.end() ? found->second : tables_[std::string{noun}];
}

int LookIndex::number_of(std::string_view noun, std::string bytes) {
    Table& kind = table(noun);
    const auto [entry, is_new] = kind.numbers.emplace(bytes, kind.count);
    if (is_new) {
        fresh_.push_back({std::string{noun}, kind.count++, std::move(bytes)});
    }
    return entry->second;
}

std::optional<int>& LookIndex::cached(std::string_view noun, std::size_t index) {
    std::vector<std::optional<int>>& numbers = table(noun).by_index;
    numbers.resize(std::max(numbers.size(), index + 1));
    return numbers[index];
}

void MomentWriter::gather(const view::Queries& queries) {
    const view::Knowledge& known = queries.knowledge();
    shown_.knowledge = known;
    // Only what the panel shows.
    std::erase_if(shown_.knowledge.hero.pack, [&](const view::CarriedItem& item) {
        return !item.lit && !item.ready_missile && item.rewinding == 0 && item.sulking == 0 &&
               item.stored == 0 &&
               !(*known.content)[item.looks_like].is(content::ItemTrait::lantern);
    });
    const Rect area = known.memory->terrain.area();
    shown_.level_size = {area.width, area.height};
    shown_.on_overworld = known.on_overworld();
    shown_.exits = known.memory->exits;
    shown_.odds.clear();
    for (const view::SeenCreature& creature : known.creatures) {
        shown_.odds.push_back(creature.attitude == view::Attitude::hostile
                                  ? queries.matchup(creature.pos)
                                  : std::nullopt);
    }
}

/// For each chunk that has changed: where it is, then each changed cell as the cells to skip and
/// its terrain, then -1.
std::string MomentWriter::new_ground(const view::Knowledge& knowledge) {
    const ChunkGrid<content::TerrainRef>& ground = knowledge.memory->terrain;
    Writer writer{*knowledge.content, looks_};
    for (Pos chunk : chunks_over(ground.area())) {
        if (ground.is_alike_in(chunk, memory_.terrain)) {
            continue;
        }
        writer.pass(chunk);
        int skipped = 0;
        for (const Pos pos : chunk_area(chunk).clipped(ground.area())) {
            content::TerrainRef terrain = ground[pos];
            if (terrain == memory_.terrain[pos]) {
                ++skipped;
                continue;
            }
            writer.pass(skipped, terrain);
            memory_.terrain.edit(pos) = terrain;
            skipped = 0;
        }
        writer.leaf(-1);
    }
    return writer.bytes();
}

/// A pile that has gone is given as empty.
std::string MomentWriter::changed_piles(const view::Knowledge& knowledge) {
    const auto& piles = knowledge.memory->piles;
    if (piles == memory_.piles) {
        return "";
    }
    std::map<Pos, std::vector<view::RememberedItem>> changed;
    for (const auto& before : memory_.piles) {
        if (!piles.contains(before.first)) {
            changed.emplace(before.first, std::vector<view::RememberedItem>{});
        }
    }
    for (const auto& pile : piles) {
        if (const auto* before = find_in(memory_.piles, pile.first);
            before == nullptr || *before != pile.second) {
            changed.insert(pile);
        }
    }
    memory_.piles = piles;
    Writer writer{*knowledge.content, looks_};
    writer.pass(changed);
    return writer.bytes();
}

Moment MomentWriter::write(const view::Queries& queries, std::span<const view::Notice> notices,
                           bool is_key) {
    const view::Knowledge& known = queries.knowledge();
    gather(queries);
    if (is_key) {
        parts_ = {};
    }
    Moment moment;
    moment.parts.resize(part_count);
    const auto part = [&](Part which) -> std::string& {
        return moment.parts[static_cast<std::size_t>(which)];
    };
    for (std::size_t index = 0; index < whole_parts; ++index) {
        Writer writer{*known.content, looks_};
        writer.pass_part(static_cast<Part>(index), shown_);
        moment.parts[index] = change_between(parts_[index], writer.bytes());
        parts_[index] = writer.bytes();
    }
    if (!part(Part::level).empty()) {
        memory_ = {.terrain = {shown_.level_size.x, shown_.level_size.y}};
    }
    std::string& last_sight = parts_[static_cast<std::size_t>(Part::sight)];
    if (std::string sight = sight_of(queries); sight != last_sight) {
        part(Part::sight) = last_sight = std::move(sight);
    }
    part(Part::ground) = new_ground(known);
    part(Part::piles) = changed_piles(known);

    const auto put_messages = [&](Part which, std::vector<view::Message> messages) {
        if (!messages.empty()) {
            Writer writer{*known.content, looks_};
            writer.pass(messages);
            part(which) = writer.bytes();
        }
    };
    put_messages(Part::messages, messages_in(notices));
    if (is_key) {
        const std::vector<view::Message> log = queries.recent_messages();
        put_messages(Part::log, {log.end() - static_cast<std::ptrdiff_t>(
                                                 std::min(log.size(), messages_recalled)),
                                 log.end()});
    }
    moment.looks = looks_.take_fresh();
    return moment;
}

} // namespace andon::store
