<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.svmexplorer.svm_explorer</id>
  <name>SVM Explorer</name>
  <summary>See what a support vector classifier does, and why</summary>
  <summary xml:lang="es">Mira qué hace un clasificador de vectores de soporte, y por qué</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      SVM Explorer generates or loads two-dimensional points, retrains as C, the kernel and gamma change, and draws
      decision regions, margins and support vectors. It has twelve lessons and exports figures for slides and papers.
    </p>
  </description>
  <launchable type="desktop-id">svm-explorer.desktop</launchable>
  <provides>
    <binary>svm-explorer</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
