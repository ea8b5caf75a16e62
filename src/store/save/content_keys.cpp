#include "store/save/content_keys.hpp"

#include "base/hash.hpp"
#include "store/save/snapshot.hpp"

#include <fmt/core.h>

#include <climits>

namespace andon::store {

namespace {

using content::Content;
using content::Ref;

/// A walker that hands every reference to `Self::on_ref`, the cells of grids included.
template <class Self>
struct RefWalker : FieldWalker<Self> {
    template <class Def>
    void intercept(Ref<Def>& ref) {
        static_cast<Self&>(*this).on_ref(ref);
    }
};

/// For when a retired key and its successor both had an entry. Tallies add up; nothing else can.
template <class Value>
void merge(Value& kept, Value& other) {
    if constexpr (std::is_same_v<Value, int>) {
        kept = static_cast<int>(std::min<std::int64_t>(std::int64_t{kept} + other, INT_MAX));
    } else if constexpr (MapLike<Value>) {
        for (auto& [key, value] : other) {
            merge(kept[key], value);
        }
    } else {
        throw Failure("it holds two things that this content makes one");
    }
}

class Renumberer : public RefWalker<Renumberer> {
public:
    Renumberer(const KeyTables& saved, const Content& content) : saved_(saved), content_(content) {}

    using RefWalker::intercept;
    void intercept(ChunkGrid<content::TerrainRef>& grid) {
        grid.each_cell([&](content::TerrainRef& cell) {
            if (cell && cell.index >= terrains_.size()) {
                terrains_.resize(cell.index + 1U);
            }
            if (cell && !terrains_[cell.index]) {
                terrains_[cell.index] = todays(cell);
            }
            cell = cell ? terrains_[cell.index] : cell;
        });
    }

    /// A retired kind becomes its successor, with whatever makes that as good.
    void intercept(world::Item& item) {
        const content::Make* make =
            item.kind ? find_in(content_.remade, key_of(item.kind)) : nullptr;
        item.serialize(*this, world::Item::class_version);
        if (make == nullptr) {
            return;
        }
        for (const content::QualityRef quality : make->qualities) {
            item.qualities.push_back({quality});
        }
        item.rank = std::min(item.rank, content::Make::highest_rank - make->rank) + make->rank;
        item.parts.insert(item.parts.end(), make->parts.begin(), make->parts.end());
    }

    template <class Key, class Value>
    void intercept(std::map<Key, Value>& map) {
        std::map<Key, Value> rekeyed;
        while (!map.empty()) {
            auto node = map.extract(map.begin());
            fields(*this, node.key(), node.mapped());
            if (auto placed = rekeyed.insert(std::move(node)); !placed.inserted) {
                merge(placed.position->second, placed.node.mapped());
            }
        }
        map = std::move(rekeyed);
    }

    template <class Def>
    void on_ref(Ref<Def>& ref) const {
        ref = ref ? todays(ref) : ref;
    }
    void leaf(const auto& /*value*/) const {}

private:
    template <class Def>
    const std::string& key_of(Ref<Def> then) const {
        const auto* keys = find_in(saved_, std::string{Def::noun});
        if (keys == nullptr || then.index >= keys->size()) {
            throw Damaged("it refers to content that it does not name");
        }
        return (*keys)[then.index];
    }

    template <class Def>
    Ref<Def> todays(Ref<Def> then) const {
        const std::string& key = key_of(then);
        if (const Ref<Def> same = content_.find<Def>(key)) {
            return same;
        }
        if (const Ref<Def> successor = content_.successor_of<Def>(key)) {
            return successor;
        }
        throw Failure(
            fmt::format("it needs the {} \"{}\", which this content lacks", Def::noun, key));
    }

    const KeyTables& saved_;
    const Content& content_;
    std::vector<content::TerrainRef> terrains_; ///< Looked up once each: there are many cells.
};

class Hasher : public RefWalker<Hasher> {
public:
    Hasher(const Content& content, bool with_text) : content_(content), with_text_(with_text) {}

    using RefWalker::intercept;
    void intercept(ChunkGrid<content::TerrainRef>& grid) {
        for (const Pos chunk : chunks_over(grid.area())) {
            for (const Pos pos :
                 grid.is_made(chunk_area(chunk).origin()) ? chunk_area(chunk) : Rect{}) {
                hash_ = mix(hash_, pos);
                on_ref(grid[pos]);
            }
        }
    }

    template <class Def>
    void on_ref(Ref<Def> ref) {
        hash_ = mix(hash_, ref ? hash_text(content_.key(ref)) : 0);
    }
    void leaf(const std::string& text) { hash_ = mix(hash_, with_text_ ? hash_text(text) : 0); }
    void leaf(std::integral auto number) { hash_ = mix(hash_, static_cast<std::uint64_t>(number)); }

    std::uint64_t hash() const { return hash_; }

private:
    const Content& content_;
    bool with_text_;
    std::uint64_t hash_ = 0;
};

} // namespace

KeyTables key_tables(const Content& content) {
    KeyTables tables;
    content.each_table([&]<class Def>(const content::Table<Def>& table) {
        tables[std::string{Def::noun}] = table.keys;
    });
    return tables;
}

void renumber(world::World& world, const KeyTables& saved, const Content& content) {
    Renumberer renumberer{saved, content};
    field(renumberer, world);
}

std::uint64_t state_hash(const Content& content, world::World world) {
    Hasher hasher{content, true};
    field(hasher, world);
    return hasher.hash();
}

std::uint64_t play_hash(const Content& content, world::World world) {
    world.player.messages.clear();
    world.player.last_handle = {};
    if (world.story.talk) {
        world.story.talk->remarks.clear();
    }
    for (auto& level : world.levels) {
        for (world::Actor* actor : level.second.actors.all()) {
            actor->handle = {};
        }
    }
    Hasher hasher{content, false};
    field(hasher, world);
    return hasher.hash();
}

} // namespace andon::store
