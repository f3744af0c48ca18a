cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

add_subdirectory(../../.. wayfront EXCLUDE_FROM_ALL)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE wayfront::core)

add_executable(released released.cpp)
target_link_libraries(released PRIVATE wayfront::core)
