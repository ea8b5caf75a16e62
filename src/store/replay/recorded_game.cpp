#include "store/replay/recorded_game.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace andon::store {

namespace {

constexpr std::size_t messages_kept = 100;
constexpr std::size_t most_in_view = 2000;
constexpr int widest_view = 1000;

void require(bool holds, std::string_view what) {
    if (!holds) {
        throw Failure(std::string{"it holds "}.append(what));
    }
}

/// A recording may come from anyone, so every value is held to what the screen can bear.
struct Reader : RecordedFields<Reader, ByteReader> {
    Reader(std::string_view bytes, const content::Content& known)
        : RecordedFields(bytes), looks(known) {}

    const content::Content& looks;

    using RecordedFields::intercept;

    void intercept(int& number) {
        constexpr int largest = 10'000'000;
        leaf(number);
        number = std::clamp(number, -largest, largest);
    }
    void intercept(Pos& pos) {
        pass(pos.x, pos.y);
        require(magnitude(pos.x) <= longest_level_side && magnitude(pos.y) <= longest_level_side,
                "a cell that is off any map");
    }
    void intercept(std::string& text) {
        leaf(text);
        text = printable(text);
    }
    void intercept(char& glyph) {
        leaf(glyph);
        require(glyph >= ' ' && glyph <= '~', "a glyph that is not ASCII");
    }
    void intercept(content::Missile& missile) {
        constexpr int most_dice = 10'000;
        RecordedFields::intercept(missile);
        require(magnitude(missile.damage.count) <= most_dice &&
                    magnitude(missile.damage.sides) <= most_dice,
                "impossible dice");
    }
    template <class Def>
    void intercept(content::Ref<Def>& ref) {
        ref.index =
            static_cast<std::uint16_t>(bounded_field(*this, 0, looks.table<Def>().defs.size()));
    }
};

template <class Def>
void learn_if_it_is(const Look& look, content::Content& looks) {
    if (look.noun == Def::noun) {
        Def def;
        Reader{look.bytes, looks}.pass(def);
        looks.table<Def>().defs.push_back(std::move(def));
    }
}

template <class Value>
Value read(std::string_view bytes, const content::Content& looks) {
    Value value;
    if (!bytes.empty()) {
        Reader{bytes, looks}.pass(value);
    }
    return value;
}

} // namespace

void RecordedGame::learn(const Look& look) {
    learn_if_it_is<content::TerrainDef>(look, looks_);
    learn_if_it_is<content::ItemDef>(look, looks_);
    learn_if_it_is<content::CreatureDef>(look, looks_);
    learn_if_it_is<content::ConditionDef>(look, looks_);
    learn_if_it_is<content::ClassDef>(look, looks_);
    learn_if_it_is<content::TaleDef>(look, looks_);
    learn_if_it_is<content::PlaceDef>(look, looks_);
}

void RecordedGame::enter_level() {
    view::Knowledge& known = shown_.knowledge;
    require(shown_.level_size.x > 0 && shown_.level_size.y > 0, "a level of no size");
    atlas_.clear();
    atlas_[known.level].terrain = {shown_.level_size.x, shown_.level_size.y};
    looks_.overworld = shown_.on_overworld ? known.level.place : content::PlaceRef{};
    known.content = &looks_;
    known.atlas = &atlas_;
    known.memory = &atlas_.at(known.level);
}

void RecordedGame::read_ground(std::string_view bytes) {
    ChunkGrid<content::TerrainRef>& ground = atlas_.begin()->second.terrain;
    for (Reader reader{bytes, looks_}; !reader.rest().empty();) {
        Pos chunk;
        int skipped = 0;
        reader.pass(chunk, skipped);
        require(chunks_over(ground.area()).contains(chunk), "ground that is off the map");
        const Rect area = chunk_area(chunk).clipped(ground.area());
        for (int index = 0; skipped >= 0; ++index) {
            index += skipped;
            require(index < area.cells(), "ground that is off the map");
            reader.pass(ground.edit(area.origin() + Pos{index % area.width, index / area.width}),
                        skipped);
        }
    }
}

void RecordedGame::read_sight() {
    view::Knowledge& known = shown_.knowledge;
    Reader reader{parts_[static_cast<std::size_t>(Part::sight)], looks_};
    Pos corner;
    Pos size;
    reader.pass(corner, size);
    require(size.x > 0 && size.y > 0 && size.x <= widest_view && size.y <= widest_view,
            "an impossible view");
    const Rect area{known.hero.pos.x + corner.x, known.hero.pos.y + corner.y, size.x, size.y};
    known.sight = Grid<view::CellSight>{area};
    watched_.clear();
    int left = 0;
    SightCell run;
    for (const Pos pos : area) {
        while (left <= 0) {
            reader.pass(left);
            run = SightCell::of_code(static_cast<int>(
                bounded_field(reader, 0, 2 * std::size_t{SightCell::unwatched_codes})));
        }
        --left;
        known.sight[pos] = run.sight;
        if (run.watched && known.terrain(pos) != nullptr) {
            watched_.push_back(pos);
        }
    }
}

void RecordedGame::check() const {
    const view::Knowledge& known = shown_.knowledge;
    const view::HeroSheet& hero = known.hero;
    require(hero.role && hero.max_hp > 0 && known.memory->terrain.area().contains(hero.pos),
            "an impossible hero");
    require(std::max({known.creatures.size(), known.rings.size(), known.markers.size(),
                      hero.pack.size()}) <= most_in_view &&
                shown_.odds.size() == known.creatures.size(),
            "an impossible crowd");
    for (const view::CarriedItem& item : hero.pack) {
        require(!item.ready_missile || looks_[item.looks_like].missile, "an impossible missile");
    }
    for (const view::BellRing& ring : known.rings) {
        require(magnitude(ring.radius) <= longest_level_side, "an impossible ring");
    }
}

std::vector<view::Notice> RecordedGame::apply(const Moment& moment, bool is_key) {
    const auto part = [&](Part which) -> std::string_view {
        const auto index = static_cast<std::size_t>(which);
        return index < moment.parts.size() ? std::string_view{moment.parts[index]} : "";
    };
    if (is_key) {
        parts_ = {};
        shown_ = {};
        require(!part(Part::level).empty(), "a key moment without a level");
    }
    for (std::size_t index = 0; index < whole_parts; ++index) {
        const auto which = static_cast<Part>(index);
        if (!part(which).empty()) {
            apply_change(parts_[index], part(which));
            Reader{parts_[index], looks_}.pass_part(which, shown_);
        }
    }
    if (!part(Part::level).empty()) {
        enter_level();
    }
    check();
    view::LevelMemory& memory = atlas_.begin()->second;
    memory.exits = shown_.exits;
    read_ground(part(Part::ground));
    for (auto& [pos, pile] : read<decltype(memory.piles)>(part(Part::piles), looks_)) {
        if (pile.empty()) {
            memory.piles.erase(pos);
        } else {
            memory.piles[pos] = std::move(pile);
        }
    }
    if (!part(Part::sight).empty()) {
        parts_[static_cast<std::size_t>(Part::sight)] = part(Part::sight);
    }
    read_sight();

    const auto messages = read<std::vector<view::Message>>(part(Part::messages), looks_);
    if (is_key) {
        log_ = read<std::deque<view::Message>>(part(Part::log), looks_);
    } else {
        log_.insert(log_.end(), messages.begin(), messages.end());
    }
    while (log_.size() > messages_kept) {
        log_.pop_front();
    }
    return {messages.begin(), messages.end()};
}

std::optional<view::Matchup> RecordedGame::matchup(Pos pos) const {
    const view::Knowledge& known = shown_.knowledge;
    const view::SeenCreature* creature = known.creature_at(pos);
    return creature != nullptr ? shown_.odds[creature - known.creatures.data()] : std::nullopt;
}

} // namespace andon::store
