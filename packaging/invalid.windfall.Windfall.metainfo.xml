<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id uses the reserved one, windfall.invalid. -->
<component type="desktop-application">
  <id>invalid.windfall.Windfall</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Windfall</name>
  <summary>Predict, test and explain how things move</summary>
  <summary xml:lang="de">Bewegungen vorhersagen, prüfen und erklären</summary>
  <summary xml:lang="es">Predice, comprueba y explica cómo se mueven las cosas</summary>
  <description>
    <p>
      Windfall is a mechanics lab for schools. Pupils aged 13 to 18 follow lessons, from the falling apple to
      orbits, in which they predict, watch and explain. They build their own experiments in a sandbox.
    </p>
    <p xml:lang="de">
      Windfall ist ein Mechaniklabor für die Schule. In Lektionen vom fallenden Apfel bis zu Umlaufbahnen sagen
      Lernende von 13 bis 18 Jahren Bewegungen vorher, beobachten und erklären sie. Eigene Versuche bauen sie selbst auf.
    </p>
    <p xml:lang="es">
      Windfall es un laboratorio de mecánica para la escuela. El alumnado de 13 a 18 años sigue lecciones, desde la
      caída de la manzana hasta las órbitas, en las que predice, observa y explica. También monta sus propios experimentos.
    </p>
    <p>
      Teachers present to the class, write lessons without code, print worksheets, and see from the pupils’
      hand-ins what the class misunderstood. It needs no server and no network.
    </p>
    <p xml:lang="de">
      Lehrkräfte präsentieren vor der Klasse, schreiben Lektionen ohne Programmieren, drucken Arbeitsblätter und
      sehen an den Abgaben, was die Klasse falsch verstanden hat. Server und Netzwerk sind nicht nötig.
    </p>
    <p xml:lang="es">
      El profesorado presenta ante la clase, escribe lecciones sin programar, imprime fichas y ve en las entregas
      qué ha entendido mal la clase. No necesita servidor ni red.
    </p>
  </description>
  <launchable type="desktop-id">windfall.desktop</launchable>
  <icon type="stock">windfall</icon>
  <categories>
    <category>Education</category>
    <category>Physics</category>
  </categories>
  <provides>
    <binary>windfall</binary>
    <mediatype>application/x-windfall-scene</mediatype>
    <mediatype>application/x-windfall-lesson</mediatype>
    <mediatype>application/x-windfall-work</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">768</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
