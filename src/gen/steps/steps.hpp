// Carries out the steps of recipes and prefabs. content/steps.hpp says what each one does.
#pragma once

#include "gen/canvas.hpp"

namespace andon::gen {

namespace step = content::step;

void run_step(const Canvas& canvas, const content::Step& step);
std::string_view step_name(const content::Step& step);

// cellular.cpp
void run(const Canvas& canvas, const step::Fill& fill);
void run(const Canvas& canvas, const step::Noise& noise);
void run(const Canvas& canvas, const step::Erode& erode);
void run(const Canvas& canvas, const step::Dilate& dilate);
void run(const Canvas& canvas, const step::Vary& vary);
// connect.cpp
void run(const Canvas& canvas, const step::Tunnels& tunnels);
void run(const Canvas& canvas, const step::TrimGaps& trim);
void run(const Canvas& canvas, const step::FloodIslands& flood);
// landscape.cpp
void run(const Canvas& canvas, const step::Trees& trees);
void run(const Canvas& canvas, const step::Water& water);
void run(const Canvas& canvas, const step::Stream& stream);
void run(const Canvas& canvas, const step::Road& road);
void run(const Canvas& canvas, const step::Plots& plots);
// scatter.cpp
void run(const Canvas& canvas, const step::Scatter& scatter);
void run(const Canvas& canvas, const step::Lights& lights);
// rooms.cpp
void run(const Canvas& canvas, const step::Rooms& rooms);
void run(const Canvas& canvas, const step::Crypt& crypt);
// The rest have a file each.
void run(const Canvas& canvas, const step::Mansion& mansion);
void run(const Canvas& canvas, const step::Maze& maze);
void run(const Canvas& canvas, const step::Prefabs& prefabs);
void run(const Canvas& canvas, const step::Vaults& vaults);
void run(const Canvas& canvas, const step::Stairs& stairs);
void run(const Canvas& canvas, const step::Patrols& patrols);
void run(const Canvas& canvas, const step::Showcase& showcase);
void run(const Canvas& canvas, const step::Ways& ways);

} // namespace andon::gen
