# cmake -P pack.cmake, in the wasm's build folder: writes core.wasm.xz, which the page holds.
file(ARCHIVE_CREATE OUTPUT core.wasm.xz PATHS core.wasm FORMAT raw COMPRESSION XZ)
