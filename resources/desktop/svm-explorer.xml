<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-svm-explorer-project">
    <comment>SVM Explorer project</comment>
    <comment xml:lang="es">Proyecto de SVM Explorer</comment>
    <sub-class-of type="application/json"/>
    <icon name="svm-explorer"/>
    <glob pattern="*.svmx"/>
  </mime-type>
  <mime-type type="application/x-svm-explorer-lesson">
    <comment>SVM Explorer lesson</comment>
    <comment xml:lang="es">Lección de SVM Explorer</comment>
    <sub-class-of type="application/json"/>
    <icon name="svm-explorer"/>
    <glob pattern="*.svml"/>
  </mime-type>
</mime-info>
