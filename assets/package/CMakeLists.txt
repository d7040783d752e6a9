# What is installed, and the .deb and the tar.gz that hold it.
install(TARGETS scanline RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION ${scanline_data})
install(FILES scanline.desktop DESTINATION share/applications)
install(FILES scanline.6 DESTINATION share/man/man6)
install(FILES ${PROJECT_SOURCE_DIR}/assets/sprites/screen/icon.svg
    DESTINATION share/icons/hicolor/scalable/apps RENAME scanline.svg)
install(FILES ${PROJECT_SOURCE_DIR}/data/sprites/icon.png
    DESTINATION share/icons/hicolor/128x128/apps RENAME scanline.png)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION share/doc/scanline)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/scanline)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME scanline)
set(CPACK_PACKAGE_CONTACT "The Scanline GP maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Scanline GP has a Grand Prix, a time trial, a battle and a Gem Rally,
a split screen for two, a circuit studio and a frame debugger.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# The dependencies are read from the program itself.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
