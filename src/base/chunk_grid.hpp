// A sparse grid: cells live in square chunks that exist only once something is written to them.
#pragma once

#include "base/fields.hpp"
#include "base/geometry.hpp"

#include <cstring>
#include <vector>

namespace andon {

inline constexpr int chunk_side = 20;
inline constexpr int longest_level_side = 4000;

/// The cells of the chunk in a given column and row of chunks.
constexpr Rect chunk_area(Pos chunk) {
    return {chunk.x * chunk_side, chunk.y * chunk_side, chunk_side, chunk_side};
}

constexpr Pos chunk_of(Pos pos) {
    return {pos.x / chunk_side, pos.y / chunk_side};
}

/// The columns and rows of the chunks that an area touches.
constexpr Rect chunks_over(Rect area) {
    return area.empty()
               ? Rect{}
               : Rect::spanning(chunk_of(area.origin()), chunk_of({area.right(), area.bottom()}));
}

template <class Cell>
class ChunkGrid {
public:
    ChunkGrid() = default;
    ChunkGrid(int width, int height)
        : area_{0, 0, width, height}, columns_(chunks_over(area_).width),
          slots_(chunks_over(area_).cells()) {}

    Rect area() const { return area_; }
    int chunk_count() const { return static_cast<int>(chunks_.size()); }
    bool is_made(Pos pos) const { return area_.contains(pos) && slots_[slot_of(pos)] != 0; }

    /// A blank cell where there is no chunk: reading never makes one.
    Cell operator[](Pos pos) const {
        const std::uint16_t slot = area_.contains(pos) ? slots_[slot_of(pos)] : 0;
        return slot == 0 ? Cell{} : chunks_[slot - 1U][index_of(pos)];
    }

    /// The cell, which must be inside the area. Its chunk is made if need be.
    Cell& edit(Pos pos) {
        std::uint16_t& slot = slots_[slot_of(pos)];
        if (slot == 0) {
            chunks_.emplace_back();
            slot = static_cast<std::uint16_t>(chunks_.size());
        }
        return chunks_[slot - 1U][index_of(pos)];
    }

    /// Whether another grid of the same size holds the same cells in one chunk.
    bool is_alike_in(Pos chunk, const ChunkGrid& other) const {
        static_assert(std::has_unique_object_representations_v<Cell>);
        const std::size_t place = slot_of(chunk_area(chunk).origin());
        const std::uint16_t own = slots_[place];
        const std::uint16_t theirs = other.slots_[place];
        if (own == 0 || theirs == 0) {
            return own == theirs;
        }
        return std::memcmp(&chunks_[own - 1U], &other.chunks_[theirs - 1U], sizeof(Chunk)) == 0;
    }

    void each_cell(auto visit) {
        for (Chunk& chunk : chunks_) {
            for (Cell& cell : chunk) {
                visit(cell);
            }
        }
    }

    /// Each chunk is stored as one string, which is five times quicker than cell by cell.
    /// Cells that are saved hold a 16-bit `index`.
    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        const auto width = bounded_field(archive, area_.width, longest_level_side + 1);
        const auto height = bounded_field(archive, area_.height, longest_level_side + 1);
        std::vector<PackedChunk> packed;
        if constexpr (is_loading<Archive>) {
            *this = ChunkGrid{static_cast<int>(width), static_cast<int>(height)};
            field(archive, packed);
            for (const PackedChunk& chunk : packed) {
                unpack(chunk);
            }
        } else {
            for (const Pos chunk : chunks_over(area_)) {
                if (is_made(chunk_area(chunk).origin())) {
                    packed.push_back(pack(chunk));
                }
            }
            field(archive, packed);
        }
    }

private:
    static constexpr std::size_t chunk_cells = std::size_t{chunk_side} * chunk_side;
    using Chunk = std::array<Cell, chunk_cells>;

    struct PackedChunk {
        Pos chunk;
        std::string bytes;

        void flatten(auto& archive) { fields(archive, chunk, bytes); }
    };

    PackedChunk pack(Pos chunk) const {
        PackedChunk packed{chunk, std::string(2 * chunk_cells, '\0')};
        const Chunk& cells = chunks_[slots_[slot_of(chunk_area(chunk).origin())] - 1U];
        for (std::size_t index = 0; index < chunk_cells; ++index) {
            packed.bytes[index] = static_cast<char>(cells[index].index & 0xffU);
            packed.bytes[chunk_cells + index] = static_cast<char>(cells[index].index >> 8U);
        }
        return packed;
    }

    void unpack(const PackedChunk& packed) {
        if (!chunks_over(area_).contains(packed.chunk) || packed.bytes.size() != 2 * chunk_cells) {
            throw Failure("a stored chunk is malformed");
        }
        Cell* const cells = &edit(chunk_area(packed.chunk).origin());
        for (std::size_t index = 0; index < chunk_cells; ++index) {
            const unsigned low = static_cast<unsigned char>(packed.bytes[index]);
            const unsigned high = static_cast<unsigned char>(packed.bytes[chunk_cells + index]);
            cells[index].index = static_cast<std::uint16_t>(high << 8U | low);
        }
    }

    std::size_t slot_of(Pos pos) const {
        return static_cast<unsigned>(pos.y) / chunk_side * columns_ +
               static_cast<unsigned>(pos.x) / chunk_side;
    }
    static std::size_t index_of(Pos pos) {
        return static_cast<unsigned>(pos.y) % chunk_side * chunk_side +
               static_cast<unsigned>(pos.x) % chunk_side;
    }

    Rect area_;
    unsigned columns_ = 0;
    std::vector<std::uint16_t> slots_; ///< One more than the place in `chunks_`; zero for none.
    std::vector<Chunk> chunks_;
};

} // namespace andon
