# Installs the program, and on free desktops what makes a double-click on its files open it.
include(GNUInstallDirs)
install(TARGETS windfall)
if(UNIX AND NOT APPLE)
    install(FILES windfall.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES windfall.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/windfall.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
