<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Lessons</name>
    <message>
        <source>Three blobs and SVC&apos;s parameters</source>
        <translation>Tres nubes y los parámetros de SVC</translation>
    </message>
    <message>
        <source>Here are 150 points in three classes. Before going on: where would you draw straight boundaries between them, and how many classifiers would that take?</source>
        <translation>Aquí hay 150 puntos de tres clases. Antes de seguir: ¿por dónde trazarías fronteras rectas entre ellas, y cuántos clasificadores harían falta?</translation>
    </message>
    <message>
        <source>An SVM separates two classes, so SVC trains one for each pair, three in all, and lets them vote. The next step shows their boundaries.</source>
        <translation>Una SVM separa dos clases, así que SVC entrena una por cada par, tres en total, y las hace votar. El paso siguiente muestra sus fronteras.</translation>
    </message>
    <message>
        <source>This is SVC with the linear kernel and C = 1. Only the 7 ringed points hold the boundaries in place. Predict what happens as C goes from 0.1 to 1000, then try it.</source>
        <translation>Esto es SVC con kernel lineal y C = 1. Solo los 7 puntos con anillo sostienen las fronteras. Predice qué pasa cuando C va de 0.1 a 1000 y luego pruébalo.</translation>
    </message>
    <message>
        <source>Nothing changes. C is the price of entering the margin, and here no point needs to. Only a much smaller C makes it worth widening the margin over the points.</source>
        <translation>No cambia nada. C es el precio de entrar en el margen, y aquí ningún punto lo necesita. Solo con un C mucho menor compensa ensanchar el margen sobre los puntos.</translation>
    </message>
    <message>
        <source>Now the blobs overlap. As you raise C from 0.001, will the margins widen or narrow? Will there be more support vectors or fewer?</source>
        <translation>Ahora las nubes se solapan. Al subir C desde 0.001, ¿los márgenes se ensanchan o se estrechan? ¿Habrá más vectores de soporte o menos?</translation>
    </message>
    <message>
        <source>They narrow, and the support vectors fall from 107 to about two dozen. Every point on or inside a margin is a support vector, and a high C makes being inside expensive.</source>
        <translation>Se estrechan, y los vectores de soporte bajan de 107 a unas dos docenas. Todo punto sobre un margen o dentro de él es vector de soporte, y un C alto encarece estar dentro.</translation>
    </message>
    <message>
        <source>The kernel decides which shapes a boundary can take. Try all four. Which parameters does each one use? With rbf, what does a large γ do?</source>
        <translation>El kernel decide qué formas puede tomar una frontera. Prueba los cuatro. ¿Qué parámetros usa cada uno? Con rbf, ¿qué hace un γ grande?</translation>
    </message>
    <message>
        <source>C applies to all of them, γ to all but linear, and the degree only to poly. A large γ shrinks each point&apos;s reach until it sits on an island of its own.</source>
        <translation>C vale para todos, γ para todos menos el lineal y el grado solo para poly. Un γ grande reduce el alcance de cada punto hasta dejarlo en su propia isla.</translation>
    </message>
    <message>
        <source>Many lines separate the data; which is best?</source>
        <translation>Muchas rectas separan los datos: ¿cuál es la mejor?</translation>
    </message>
    <message>
        <source>This line gets every point right, and so do many others. Drag its round handles to find a few. Which would you trust most with a new point?</source>
        <translation>Esta recta acierta todos los puntos, y muchas otras también. Arrastra sus tiradores redondos para encontrar algunas. ¿De cuál te fiarías más con un punto nuevo?</translation>
    </message>
    <message>
        <source>The one that stays furthest from both classes. A line that grazes a point will misclassify a new point only slightly different from it.</source>
        <translation>De la que queda más lejos de ambas clases. Una recta que roza un punto clasificará mal otro que sea solo un poco distinto.</translation>
    </message>
    <message>
        <source>Drag the diamond to widen the margin, and turn the line, without letting any point inside. How low can you get ½‖w‖²? Then reveal the optimum.</source>
        <translation>Arrastra el rombo para ensanchar el margen y gira la recta, sin dejar que entre ningún punto. ¿Hasta dónde logras bajar ½‖w‖²? Después muestra el óptimo.</translation>
    </message>
    <message>
        <source>The ringed points touch the margin. What is the angle between w and the boundary? Drag a ringed point towards the other class: what happens to the width?</source>
        <translation>Los puntos con anillo tocan el margen. ¿Qué ángulo forman w y la frontera? Arrastra un punto con anillo hacia la otra clase: ¿qué le pasa a la anchura?</translation>
    </message>
    <message>
        <source>w is perpendicular to the boundary. The margin narrows and ‖w‖ grows, because f must climb from −1 to +1 in less room.</source>
        <translation>w es perpendicular a la frontera. El margen se estrecha y ‖w‖ crece, porque f debe subir de −1 a +1 en menos espacio.</translation>
    </message>
    <message>
        <source>Only support vectors matter</source>
        <translation>Solo importan los vectores de soporte</translation>
    </message>
    <message>
        <source>Drag a point that has no ring, keeping it outside the margin. Will the boundary move? Then drag one that has a ring.</source>
        <translation>Arrastra un punto sin anillo, sin meterlo en el margen. ¿Se moverá la frontera? Después arrastra uno con anillo.</translation>
    </message>
    <message>
        <source>Points outside the margin have α = 0 and no say at all. The ringed ones are the support vectors: move one and the boundary follows.</source>
        <translation>Los puntos fuera del margen tienen α = 0 y no influyen en nada. Los que llevan anillo son los vectores de soporte: mueve uno y la frontera lo sigue.</translation>
    </message>
    <message>
        <source>This curved boundary was trained on 120 points. Predict what it will look like when only the support vectors are left, then remove all other points.</source>
        <translation>Esta frontera curva se entrenó con 120 puntos. Predice cómo quedará cuando solo estén los vectores de soporte y luego quita los demás puntos.</translation>
    </message>
    <message>
        <source>It stays exactly where it was. The model is its support vectors and their α; the other points only had to be checked.</source>
        <translation>Se queda exactamente donde estaba. El modelo son sus vectores de soporte y sus α; los demás puntos solo había que comprobarlos.</translation>
    </message>
    <message>
        <source>To classify the star, each support vector adds αᵢ yᵢ K(xᵢ, x). Drag the star around. Which ones have the most say? What is left far from all of them?</source>
        <translation>Para clasificar la estrella, cada vector de soporte suma αᵢ yᵢ K(xᵢ, x). Mueve la estrella. ¿Cuáles pesan más? ¿Qué queda lejos de todos ellos?</translation>
    </message>
    <message>
        <source>Those that are near and have a large α. Far away every K falls to 0, and f(x) is just the intercept b.</source>
        <translation>Los cercanos con un α grande. Lejos, todos los K caen a 0 y f(x) se queda en el término independiente b.</translation>
    </message>
    <message>
        <source>Solving w, b and α by hand</source>
        <translation>Calcular w, b y α a mano</translation>
    </message>
    <message>
        <source>Class −1 has (1, 1) and (2, 0); class +1 has (2, 3). With a hard margin, which points are support vectors? Find w and b from y·(w·x + b) = 1.</source>
        <translation>La clase −1 tiene (1, 1) y (2, 0); la clase +1 tiene (2, 3). Con margen duro, ¿qué puntos son vectores de soporte? Halla w y b a partir de y·(w·x + b) = 1.</translation>
    </message>
    <message>
        <source>The closest pair is (1, 1) and (2, 3), so w = a·(1, 2). From 3a + b = −1 and 8a + b = 1 comes a = 2/5: w = (2/5, 4/5) and b = −11/5.</source>
        <translation>El par más cercano es (1, 1) y (2, 3), así que w = a·(1, 2). De 3a + b = −1 y 8a + b = 1 sale a = 2/5: w = (2/5, 4/5) y b = −11/5.</translation>
    </message>
    <message>
        <source>Now find the three α from w = Σ αᵢ yᵢ xᵢ and Σ αᵢ yᵢ = 0. Rest the mouse on a point to check.</source>
        <translation>Ahora halla los tres α a partir de w = Σ αᵢ yᵢ xᵢ y Σ αᵢ yᵢ = 0. Deja el ratón sobre un punto para comprobarlo.</translation>
    </message>
    <message>
        <source>(2, 0) is outside the margin, so its α is 0. The other two are equal, and α·(1, 2) = w gives α = 2/5.</source>
        <translation>(2, 0) está fuera del margen, así que su α es 0. Los otros dos son iguales, y α·(1, 2) = w da α = 2/5.</translation>
    </message>
    <message>
        <source>Here four points lie on the margin, where three would be enough. The line is unique. Are the α?</source>
        <translation>Aquí hay cuatro puntos sobre el margen, cuando bastarían tres. La recta es única. ¿Lo son los α?</translation>
    </message>
    <message>
        <source>No. w = (−2, 2) and b = 1 in any case, but four α have to meet only three equations, so weight can shift between the points.</source>
        <translation>No. w = (−2, 2) y b = 1 en todo caso, pero cuatro α solo deben cumplir tres ecuaciones, así que el peso puede pasar de unos puntos a otros.</translation>
    </message>
    <message>
        <source>One outlier, and what C does</source>
        <translation>Un punto atípico y el efecto de C</translation>
    </message>
    <message>
        <source>Lower C. Will the SVM give up on the outlier? Do you prefer the boundary that you get at C = 0.1?</source>
        <translation>Baja C. ¿Renunciará la SVM al punto atípico? ¿Prefieres la frontera que sale con C = 0.1?</translation>
    </message>
    <message>
        <source>It misclassifies the outlier and wins back a wide margin. The training accuracy is lower, but the boundary describes the other 14 points better.</source>
        <translation>Clasifica mal el punto atípico y recupera un margen ancho. La exactitud de entrenamiento baja, pero la frontera describe mejor los otros 14 puntos.</translation>
    </message>
    <message>
        <source>Drag the outlier deeper into class B. Its slack grows. Does its α grow too?</source>
        <translation>Arrastra el punto atípico más adentro de la clase B. Su holgura crece. ¿Crece también su α?</translation>
    </message>
    <message>
        <source>No: α cannot exceed C. That cap on each point&apos;s weight is what makes a soft margin robust.</source>
        <translation>No: α no puede superar C. Ese tope al peso de cada punto es lo que hace robusto al margen blando.</translation>
    </message>
    <message>
        <source>Slack, hinge loss, primal and dual</source>
        <translation>Holgura, pérdida bisagra, primal y dual</translation>
    </message>
    <message>
        <source>Each segment is a point&apos;s slack ξ: how far it falls short of its own margin. Can a correctly classified point have slack? Rest the mouse on a few.</source>
        <translation>Cada segmento es la holgura ξ de un punto: lo que le falta para llegar a su margen. ¿Puede tener holgura un punto bien clasificado? Deja el ratón sobre algunos.</translation>
    </message>
    <message>
        <source>Yes. ξ = max(0, 1 − y·f(x)) is between 0 and 1 on the right side but inside the margin, and above 1 on the wrong side.</source>
        <translation>Sí. ξ = max(0, 1 − y·f(x)) está entre 0 y 1 en el lado correcto pero dentro del margen, y pasa de 1 en el lado equivocado.</translation>
    </message>
    <message>
        <source>Training minimises ½‖w‖² + C Σ ξ, not the number of errors. Go from C = 1 to C = 100. Must the training errors fall?</source>
        <translation>El entrenamiento minimiza ½‖w‖² + C Σ ξ, no el número de errores. Pasa de C = 1 a C = 100. ¿Tienen que bajar los errores de entrenamiento?</translation>
    </message>
    <message>
        <source>No: here they rise from 2 to 3, while Σ ξ falls. The hinge loss is a convex stand-in that lies above the 0-1 loss; they are not the same thing.</source>
        <translation>No: aquí suben de 2 a 3, mientras Σ ξ baja. La pérdida bisagra es un sustituto convexo que queda por encima de la pérdida 0-1; no son lo mismo.</translation>
    </message>
    <message>
        <source>The dual has one α for each point and no w. Press play: the solver raises the dual&apos;s objective two α at a time. Can it ever pass the primal&apos;s?</source>
        <translation>El dual tiene un α por punto y ningún w. Pulsa reproducir: el optimizador sube el objetivo del dual moviendo dos α cada vez. ¿Puede llegar a superar al del primal?</translation>
    </message>
    <message>
        <source>Never: every dual value is a lower bound on every primal value. They meet at 6.03, and that closed gap is the proof of optimality.</source>
        <translation>Nunca: todo valor del dual es una cota inferior de todo valor del primal. Se encuentran en 6.03, y esa brecha cerrada es la prueba de optimalidad.</translation>
    </message>
    <message>
        <source>The kernel trick: circles and XOR</source>
        <translation>El truco del kernel: círculos y XOR</translation>
    </message>
    <message>
        <source>One class surrounds the other. Is there any C for which a straight line does well? What new coordinate would tell the classes apart?</source>
        <translation>Una clase rodea a la otra. ¿Hay algún C con el que una recta funcione bien? ¿Qué coordenada nueva distinguiría las clases?</translation>
    </message>
    <message>
        <source>No line does much better than chance. The squared distance from the centre, x₁² + x₂², would separate them at once.</source>
        <translation>Ninguna recta mejora mucho al azar. La distancia al centro al cuadrado, x₁² + x₂², las separaría de inmediato.</translation>
    </message>
    <message>
        <source>The kernel (x·z)² is an inner product in the space (x₁², x₂², √2 x₁x₂). Turn that space until you see the plane edge on. What is the plane, back in the original picture?</source>
        <translation>El kernel (x·z)² es un producto escalar en el espacio (x₁², x₂², √2 x₁x₂). Gira ese espacio hasta ver el plano de canto. ¿Qué es ese plano en el dibujo original?</translation>
    </message>
    <message>
        <source>An ellipse. The SVM is still linear, but in feature space. The trick is that the dual needs only K(x, z), never the features themselves.</source>
        <translation>Una elipse. La SVM sigue siendo lineal, pero en el espacio de características. El truco es que el dual solo necesita K(x, z), nunca las características.</translation>
    </message>
    <message>
        <source>XOR: no line separates these four points. With K = (1 + x·z)ᵈ, what is the lowest degree that does? What is f(x) then?</source>
        <translation>XOR: ninguna recta separa estos cuatro puntos. Con K = (1 + x·z)ᵈ, ¿cuál es el menor grado que lo consigue? ¿Cuál es entonces f(x)?</translation>
    </message>
    <message>
        <source>Degree 2, which brings in the product x₁x₂. Every α is 1/8, b = 0 and f(x) = −x₁x₂.</source>
        <translation>El grado 2, que aporta el producto x₁x₂. Todos los α valen 1/8, b = 0 y f(x) = −x₁x₂.</translation>
    </message>
    <message>
        <source>This matrix is all that the dual sees of the points. What will it look like with a very small γ, and with a very large one?</source>
        <translation>Esta matriz es todo lo que el dual ve de los puntos. ¿Qué aspecto tendrá con un γ muy pequeño, y con uno muy grande?</translation>
    </message>
    <message>
        <source>All ones, then the identity. Either every point is like every other or like none, and there is nothing to learn from. A useful γ lies between.</source>
        <translation>Todo unos, y luego la identidad. O cada punto se parece a todos o a ninguno, y no hay de qué aprender. Un γ útil está en medio.</translation>
    </message>
    <message>
        <source>Gamma against C</source>
        <translation>Gamma frente a C</translation>
    </message>
    <message>
        <source>Hollow points are kept for testing. Raise γ from 0.1 to 100. Predict what the training accuracy does, and what the test accuracy does.</source>
        <translation>Los puntos huecos se reservan para la prueba. Sube γ de 0.1 a 100. Predice qué hace la exactitud de entrenamiento y qué hace la de prueba.</translation>
    </message>
    <message>
        <source>Training accuracy climbs from 86&#xa0;% to 99&#xa0;%. Test accuracy rises to 97&#xa0;% near γ = 1, then falls to 87&#xa0;% as the boundary starts to wrap single points.</source>
        <translation>La de entrenamiento sube del 86&#xa0;% al 99&#xa0;%. La de prueba llega al 97&#xa0;% cerca de γ = 1 y luego cae al 87&#xa0;%, cuando la frontera empieza a rodear puntos sueltos.</translation>
    </message>
    <message>
        <source>With γ = 0.1 the boundary is nearly straight. Can C alone make it follow the moons?</source>
        <translation>Con γ = 0.1 la frontera es casi recta. ¿Puede C por sí solo hacer que siga las lunas?</translation>
    </message>
    <message>
        <source>Yes: at C = 1000 the test accuracy is 95&#xa0;%. Wide bumps can make a bend if their weights are large and cancel, and C is the cap on those weights.</source>
        <translation>Sí: con C = 1000 la exactitud de prueba es del 95&#xa0;%. Unas campanas anchas pueden formar una curva si sus pesos son grandes y se cancelan, y C es el tope de esos pesos.</translation>
    </message>
    <message>
        <source>Each row is a value of C and each column a value of γ. Where does the model underfit, and where does it overfit? Click a plot to see it large.</source>
        <translation>Cada fila es un valor de C y cada columna un valor de γ. ¿Dónde se queda corto el modelo y dónde sobreajusta? Pulsa un gráfico para verlo en grande.</translation>
    </message>
    <message>
        <source>It underfits at the top left and overfits at the bottom right. Both parameters add flexibility, so good settings lie along a diagonal and must be tuned together.</source>
        <translation>Se queda corto arriba a la izquierda y sobreajusta abajo a la derecha. Ambos parámetros dan flexibilidad, así que los buenos valores forman una diagonal y hay que ajustarlos juntos.</translation>
    </message>
    <message>
        <source>Overfitting, against the Bayes boundary</source>
        <translation>El sobreajuste frente a la frontera de Bayes</translation>
    </message>
    <message>
        <source>This model makes no error on its training points. Is it a good one? We know the distribution that the points came from, so we can tell.</source>
        <translation>Este modelo no comete ningún error en sus puntos de entrenamiento. ¿Es bueno? Conocemos la distribución de la que salen los puntos, así que podemos saberlo.</translation>
    </message>
    <message>
        <source>No: it is wrong on 24&#xa0;% of the test points. The classes overlap, so even the best classifier errs. A training error below the Bayes error means that noise was learnt.</source>
        <translation>No: falla en el 24&#xa0;% de los puntos de prueba. Las clases se solapan, así que hasta el mejor clasificador se equivoca. Un error de entrenamiento menor que el de Bayes indica que se aprendió ruido.</translation>
    </message>
    <message>
        <source>The purple curve is the Bayes boundary, the best there can be. Find a γ that follows it. Can you get the test error near the Bayes error?</source>
        <translation>La curva morada es la frontera de Bayes, la mejor posible. Busca un γ que la siga. ¿Consigues acercar el error de prueba al error de Bayes?</translation>
    </message>
    <message>
        <source>Near γ = 1 the test error is 10&#xa0;%, within sampling noise of the Bayes error. The two curves agree where there are points, and only there.</source>
        <translation>Cerca de γ = 1 el error de prueba es del 10&#xa0;%, igual al de Bayes salvo por el ruido de muestreo. Las dos curvas coinciden donde hay puntos, y solo allí.</translation>
    </message>
    <message>
        <source>Each grey curve is the same model trained on a fresh sample. Raise γ from 0.01. When do they agree with each other, and when with the truth?</source>
        <translation>Cada curva gris es el mismo modelo entrenado con una muestra nueva. Sube γ desde 0.01. ¿Cuándo coinciden entre sí, y cuándo con la verdad?</translation>
    </message>
    <message>
        <source>At a small γ they agree but all miss the bends: that is bias. At a large γ they scatter: that is variance. The best γ balances the two.</source>
        <translation>Con γ pequeño coinciden, pero a todas se les escapan las curvas: eso es sesgo. Con γ grande se dispersan: eso es varianza. El mejor γ equilibra ambos.</translation>
    </message>
    <message>
        <source>Why scaling matters, on the penguins</source>
        <translation>Por qué importa la escala, con los pingüinos</translation>
    </message>
    <message>
        <source>Real penguins: bill length in millimetres, body mass in grams. The species look easy to tell apart. Why are the boundaries level, and one species missing?</source>
        <translation>Pingüinos reales: longitud del pico en milímetros y masa en gramos. Las especies parecen fáciles de distinguir. ¿Por qué las fronteras son horizontales y falta una especie?</translation>
    </message>
    <message>
        <source>The kernel measures distance in the raw units, where 500 g dwarfs 10 mm. The bill is all but ignored, and Chinstraps weigh the same as Adelies.</source>
        <translation>El kernel mide distancias en las unidades originales, donde 500 g eclipsan a 10 mm. El pico apenas cuenta, y los barbijos (Chinstrap) pesan lo mismo que los de Adelia.</translation>
    </message>
    <message>
        <source>Standardising gives both coordinates mean 0 and deviation 1. The test accuracy is now 79&#xa0;%. Predict the new one, then switch it on.</source>
        <translation>Estandarizar da a ambas coordenadas media 0 y desviación 1. La exactitud de prueba es ahora del 79&#xa0;%. Predice la nueva y luego actívalo.</translation>
    </message>
    <message>
        <source>96&#xa0;%, with less than half the support vectors. The mean and deviation come from the training points alone, so that the test stays honest.</source>
        <translation>96&#xa0;%, con menos de la mitad de vectores de soporte. La media y la desviación salen solo de los puntos de entrenamiento, para que la prueba siga siendo honesta.</translation>
    </message>
    <message>
        <source>γ = 1 is a common choice. Without standardising, how far does a point reach, in grams? What does that do to the two accuracies?</source>
        <translation>γ = 1 es una elección habitual. Sin estandarizar, ¿hasta dónde alcanza un punto, en gramos? ¿Qué efecto tiene en las dos exactitudes?</translation>
    </message>
    <message>
        <source>About one gram, so the model memorises: 99&#xa0;% in training and 63&#xa0;% in the test. A value of γ means nothing until the scale is fixed.</source>
        <translation>Cerca de un gramo, así que el modelo memoriza: 99&#xa0;% en entrenamiento y 63&#xa0;% en la prueba. Un valor de γ no significa nada hasta fijar la escala.</translation>
    </message>
    <message>
        <source>Choosing by cross-validation</source>
        <translation>Elegir por validación cruzada</translation>
    </message>
    <message>
        <source>The map shows the training accuracy of 225 settings. Where is it highest? Click there and look at the boundary.</source>
        <translation>El mapa muestra la exactitud de entrenamiento de 225 combinaciones. ¿Dónde es más alta? Pulsa ahí y mira la frontera.</translation>
    </message>
    <message>
        <source>At the top right, where the model memorises every point. Training accuracy rewards flexibility, so it cannot choose C or γ.</source>
        <translation>Arriba a la derecha, donde el modelo memoriza cada punto. La exactitud de entrenamiento premia la flexibilidad, así que no sirve para elegir C ni γ.</translation>
    </message>
    <message>
        <source>Now each setting is trained on four fifths of the training points and scored on the rest, five times over. Where is the best now? Is it a peak or a ridge?</source>
        <translation>Ahora cada combinación se entrena con cuatro quintos de los puntos de entrenamiento y se evalúa con el resto, cinco veces. ¿Dónde está ahora la mejor? ¿Es un pico o una cresta?</translation>
    </message>
    <message>
        <source>The star is at C = 0.316 and γ = 1, with 86&#xa0;%, but many settings do almost as well. Differences of a point or two are noise.</source>
        <translation>La estrella está en C = 0.316 y γ = 1, con un 86&#xa0;%, pero muchas combinaciones lo hacen casi igual de bien. Diferencias de uno o dos puntos son ruido.</translation>
    </message>
    <message>
        <source>This is one row of the map. Where do the training and cross-validated curves part? And why not simply choose γ by the test accuracy?</source>
        <translation>Esta es una fila del mapa. ¿Dónde se separan las curvas de entrenamiento y de validación cruzada? ¿Y por qué no elegir γ sin más por la exactitud de prueba?</translation>
    </message>
    <message>
        <source>They part for good beyond γ = 10, where overfitting starts. Test points that help to choose are no longer a fair test, so look at them once, at the end.</source>
        <translation>Se separan del todo más allá de γ = 10, donde empieza el sobreajuste. Unos puntos de prueba que ayudan a elegir ya no son una prueba justa: míralos una sola vez, al final.</translation>
    </message>
    <message>
        <source>Many classes, and unbalanced ones</source>
        <translation>Muchas clases, y clases desequilibradas</translation>
    </message>
    <message>
        <source>With five classes, how many two-class SVMs are trained? Choose a pair to see its own line. Does the whole of that line show in the final picture?</source>
        <translation>Con cinco clases, ¿cuántas SVM de dos clases se entrenan? Elige un par para ver su propia recta. ¿Aparece toda esa recta en el dibujo final?</translation>
    </message>
    <message>
        <source>5 · 4 / 2 = 10. Each votes everywhere, but its line is a boundary only where its two classes are the ones in the lead.</source>
        <translation>5 · 4 / 2 = 10. Cada una vota en todas partes, pero su recta solo es frontera donde sus dos clases van en cabeza.</translation>
    </message>
    <message>
        <source>In the hatched triangle, each class wins exactly one vote. Who gets it? Move the mouse there to read the votes, then break the ties.</source>
        <translation>En el triángulo rayado, cada clase gana exactamente un voto. ¿Quién se lo queda? Lleva allí el ratón para leer los votos y luego deshaz los empates.</translation>
    </message>
    <message>
        <source>Class 0, only because it comes first. Breaking ties adds up the decision values instead, and the three regions meet inside the triangle.</source>
        <translation>La clase 0, solo por ser la primera. Al deshacer los empates se suman los valores de decisión, y las tres regiones se encuentran dentro del triángulo.</translation>
    </message>
    <message>
        <source>One class is ten times as large, and the model is right 91&#xa0;% of the time. Is that good? Look at the confusion matrix, then balance the class weights.</source>
        <translation>Una clase es diez veces mayor, y el modelo acierta el 91&#xa0;% de las veces. ¿Es eso bueno? Mira la matriz de confusión y luego equilibra los pesos de las clases.</translation>
    </message>
    <message>
        <source>It never predicts the small class at all. Balancing raises that class&apos;s C: accuracy falls to 80&#xa0;%, but 90&#xa0;% of the rare points are found.</source>
        <translation>Nunca predice la clase pequeña. Equilibrar sube el C de esa clase: la exactitud baja al 80&#xa0;%, pero se encuentra el 90&#xa0;% de los puntos raros.</translation>
    </message>
    <message>
        <source>The margin is 2/‖w‖ wide, so the smallest ½‖w‖² is the widest margin. The optimum is 0.154, for a width of 3.61, and no line beats it.</source>
        <translation>El margen mide 2/‖w‖, así que el menor ½‖w‖² es el margen más ancho. El óptimo es 0.154, con una anchura de 3.61, y ninguna recta lo mejora.</translation>
    </message>
    <message>
        <source>One point of class A has strayed next to class B. C is 1000. What has that one point done to the margin, which was 3.61 wide without it?</source>
        <translation>Un punto de la clase A se ha ido junto a la clase B. C vale 1000. ¿Qué le ha hecho ese único punto al margen, que sin él medía 3.61?</translation>
    </message>
    <message>
        <source>It has squeezed it to less than a fifth. With so high a C, the SVM does anything to keep every point outside the margin.</source>
        <translation>Lo ha reducido a menos de la quinta parte. Con un C tan alto, la SVM hace lo que sea por dejar todos los puntos fuera del margen.</translation>
    </message>
</context>
<context>
    <name>SettingTables</name>
    <message>
        <source>Blobs</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunas</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Spirals</source>
        <translation>Espirales</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>Mezcla gaussiana</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>The shape of the generated points.</source>
        <translation>La forma de los puntos generados.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>How many points there are in all.</source>
        <translation>Cuántos puntos hay en total.</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>Centros</translation>
    </message>
    <message>
        <source>How many blobs there are, each a class.</source>
        <translation>Cuántas nubes hay; cada una es una clase.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>The standard deviation of each blob. Wide blobs overlap.</source>
        <translation>La desviación típica de cada nube. Las nubes anchas se solapan.</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Desequilibrio</translation>
    </message>
    <message>
        <source>How many times larger the first blob is than each of the others.</source>
        <translation>Cuántas veces es mayor la primera nube que cada una de las demás.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>The standard deviation by which points stray from their shape.</source>
        <translation>La desviación típica con la que los puntos se apartan de su forma.</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Radio interior</translation>
    </message>
    <message>
        <source>The size of the inner circle beside the outer one.</source>
        <translation>El tamaño del círculo interior respecto al exterior.</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Brazos</translation>
    </message>
    <message>
        <source>How many spirals there are, each a class.</source>
        <translation>Cuántas espirales hay; cada una es una clase.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>How far each spiral winds.</source>
        <translation>Cuánto se enrolla cada espiral.</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>How many squares there are along a side of the board.</source>
        <translation>Cuántas casillas tiene cada lado del tablero.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>How many Gaussian clusters make up each class.</source>
        <translation>Cuántos grupos gaussianos forman cada clase.</translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation>Mal etiquetados</translation>
    </message>
    <message>
        <source>The share of points that are given another class&apos;s label.</source>
        <translation>La proporción de puntos que reciben la etiqueta de otra clase.</translation>
    </message>
    <message>
        <source>Shuffle the rows</source>
        <translation>Barajar las filas</translation>
    </message>
    <message>
        <source>Mixes the order of the points instead of listing class after class.</source>
        <translation>Mezcla el orden de los puntos en lugar de listarlos clase por clase.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed always gives the same points.</source>
        <translation>La misma semilla da siempre los mismos puntos.</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>The share of each class that is kept from training. Test points are hollow.</source>
        <translation>La proporción de cada clase que se aparta del entrenamiento. Los puntos de prueba son huecos.</translation>
    </message>
    <message>
        <source>Split seed</source>
        <translation>Semilla de reparto</translation>
    </message>
    <message>
        <source>Chooses the test points, and the folds of cross-validation.</source>
        <translation>Elige los puntos de prueba y los pliegues de la validación cruzada.</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Estandarizar</translation>
    </message>
    <message>
        <source>Gives both coordinates mean 0 and deviation 1 for training. The plot keeps its units.</source>
        <translation>Da a ambas coordenadas media 0 y desviación 1 para entrenar. El gráfico conserva sus unidades.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Print (greyscale)</source>
        <translation>Imprenta (grises)</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>The figure&apos;s look. notebook also starts from plain regions and points, without legend or caption.</source>
        <translation>El aspecto de la figura. notebook parte además de solo regiones y puntos, sin leyenda ni pie.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Shading by decision value</source>
        <translation>Sombreado por valor de decisión</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Márgenes</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>Vectores de soporte</translation>
    </message>
    <message>
        <source>Tied votes</source>
        <translation>Votos empatados</translation>
    </message>
    <message>
        <source>Shading by probability</source>
        <translation>Sombreado por probabilidad</translation>
    </message>
    <message>
        <source>Slack segments</source>
        <translation>Segmentos de holgura</translation>
    </message>
    <message>
        <source>Marker size by α</source>
        <translation>Tamaño según α</translation>
    </message>
    <message>
        <source>α labels</source>
        <translation>Etiquetas de α</translation>
    </message>
    <message>
        <source>w and the margin&apos;s width</source>
        <translation>w y la anchura del margen</translation>
    </message>
    <message>
        <source>Bayes boundary</source>
        <translation>Frontera de Bayes</translation>
    </message>
    <message>
        <source>Boundaries from fresh samples</source>
        <translation>Fronteras de muestras nuevas</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>What is drawn on the plot.</source>
        <translation>Lo que se dibuja en el gráfico.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Shows one pair of classes, as a,b, with its own boundary, margins and support vectors.</source>
        <translation>Muestra un par de clases, como a,b, con su frontera, sus márgenes y sus vectores de soporte.</translation>
    </message>
    <message>
        <source>Equal aspect</source>
        <translation>Ejes a la misma escala</translation>
    </message>
    <message>
        <source>Makes a unit as long across as it is up, so that margins look perpendicular.</source>
        <translation>Hace que una unidad mida lo mismo a lo ancho que a lo alto, para que los márgenes se vean perpendiculares.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Explains every mark on show.</source>
        <translation>Explica cada marca visible.</translation>
    </message>
    <message>
        <source>Decision regions</source>
        <translation>Regiones de decisión</translation>
    </message>
    <message>
        <source>Hinge loss</source>
        <translation>Pérdida bisagra</translation>
    </message>
    <message>
        <source>f(x) as a sum</source>
        <translation>f(x) como suma</translation>
    </message>
    <message>
        <source>Kernel matrix</source>
        <translation>Matriz del kernel</translation>
    </message>
    <message>
        <source>Lift to 3-D</source>
        <translation>Elevación a 3D</translation>
    </message>
    <message>
        <source>Solver&apos;s progress</source>
        <translation>Avance del optimizador</translation>
    </message>
    <message>
        <source>C × γ map</source>
        <translation>Mapa de C × γ</translation>
    </message>
    <message>
        <source>Validation curve</source>
        <translation>Curva de validación</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Which figure is exported.</source>
        <translation>Qué figura se exporta.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width x height, in pixels or followed by in or cm.</source>
        <translation>Ancho x alto, en píxeles o seguido de in o cm.</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>Puntos por pulgada</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>In points. Lines and markers grow with it.</source>
        <translation>En puntos. Las líneas y los marcadores crecen con él.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Text above the figure.</source>
        <translation>Texto sobre la figura.</translation>
    </message>
    <message>
        <source>x label</source>
        <translation>Rótulo x</translation>
    </message>
    <message>
        <source>Replaces the label of the horizontal axis.</source>
        <translation>Sustituye el rótulo del eje horizontal.</translation>
    </message>
    <message>
        <source>y label</source>
        <translation>Rótulo y</translation>
    </message>
    <message>
        <source>Replaces the label of the vertical axis.</source>
        <translation>Sustituye el rótulo del eje vertical.</translation>
    </message>
    <message>
        <source>Caption text</source>
        <translation>Texto del pie</translation>
    </message>
    <message>
        <source>Replaces the caption&apos;s wording.</source>
        <translation>Sustituye el texto del pie de figura.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de figura</translation>
    </message>
    <message>
        <source>A line that states the kernel and its parameters.</source>
        <translation>Una línea que indica el kernel y sus parámetros.</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>Leaves out the white behind the figure.</source>
        <translation>Omite el blanco detrás de la figura.</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Sin marco</translation>
    </message>
    <message>
        <source>Drops axes, legend, caption and padding, so that the limits span the whole image.</source>
        <translation>Quita ejes, leyenda, pie y bordes, de modo que los límites abarcan toda la imagen.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Question: points only</source>
        <translation>Enunciado: solo puntos</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>The question shows only the points, on exactly the solution&apos;s axes.</source>
        <translation>El enunciado muestra solo los puntos, sobre exactamente los ejes de la solución.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>What a GIF plays: an option through a range, or step for the solver&apos;s run.</source>
        <translation>Lo que reproduce un GIF: una opción a lo largo de un intervalo, o step para los pasos del optimizador.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>How many frames a GIF has.</source>
        <translation>Cuántos fotogramas tiene un GIF.</translation>
    </message>
    <message>
        <source>Straight boundaries.</source>
        <translation>Fronteras rectas.</translation>
    </message>
    <message>
        <source>Boundaries that are polynomial curves.</source>
        <translation>Fronteras que son curvas polinómicas.</translation>
    </message>
    <message>
        <source>A bump around each support vector: boundaries of any shape.</source>
        <translation>Una campana alrededor de cada vector de soporte: fronteras de cualquier forma.</translation>
    </message>
    <message>
        <source>A soft step, as in a neural network. Not a true inner product.</source>
        <translation>Un escalón suave, como en una red neuronal. No es un verdadero producto escalar.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The measure of likeness between two points, which decides what shapes the boundary can take.</source>
        <translation>La medida de parecido entre dos puntos, que decide qué formas puede tomar la frontera.</translation>
    </message>
    <message>
        <source>The price of slack. A small C widens the margin; a large C bends to every point. inf is the hard margin.</source>
        <translation>El precio de la holgura. Un C pequeño ensancha el margen; un C grande se pliega a cada punto. inf es el margen duro.</translation>
    </message>
    <message>
        <source>How short a point&apos;s reach is. A small γ gives smooth boundaries; a large γ gives islands.</source>
        <translation>Lo corto que es el alcance de un punto. Un γ pequeño da fronteras suaves; un γ grande da islas.</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>The degree of the polynomial. A higher one allows more bends.</source>
        <translation>El grado del polinomio. Uno mayor permite más curvas.</translation>
    </message>
    <message>
        <source>The constant in the kernel. In a polynomial, it brings in the terms of lower degree.</source>
        <translation>La constante del kernel. En un polinomio, aporta los términos de menor grado.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How far from optimal training may stop. A loose one leaves the boundary slightly off.</source>
        <translation>A qué distancia del óptimo puede parar el entrenamiento. Una tolerancia holgada deja la frontera algo desviada.</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>Pesos de clase</translation>
    </message>
    <message>
        <source>Multiplies C class by class. A heavier class pushes the boundary away.</source>
        <translation>Multiplica C clase por clase. Una clase más pesada aleja la frontera.</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Límite de pasos</translation>
    </message>
    <message>
        <source>Stops each pair after this many SMO steps and shows the unfinished model. -1 is no limit.</source>
        <translation>Detiene cada par tras estos pasos de SMO y muestra el modelo sin terminar. -1 es sin límite.</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Estimates class probabilities by Platt scaling on five folds.</source>
        <translation>Estima las probabilidades de clase con el escalado de Platt sobre cinco pliegues.</translation>
    </message>
    <message>
        <source>Fold seed</source>
        <translation>Semilla de Platt</translation>
    </message>
    <message>
        <source>Chooses the folds from which probabilities are estimated.</source>
        <translation>Elige los pliegues con los que se estiman las probabilidades.</translation>
    </message>
    <message>
        <source>ovr: by class</source>
        <translation>ovr: por clase</translation>
    </message>
    <message>
        <source>ovo: by pair</source>
        <translation>ovo: por par</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Whether the readout gives a score for each class or a value for each pair.</source>
        <translation>Si la lectura da una puntuación por clase o un valor por par.</translation>
    </message>
    <message>
        <source>Break ties</source>
        <translation>Deshacer empates</translation>
    </message>
    <message>
        <source>Gives a tied vote to the class with the highest score instead of the first class.</source>
        <translation>Da un voto empatado a la clase con mayor puntuación en lugar de a la primera.</translation>
    </message>
    <message>
        <source>x limits</source>
        <translation>Límites x</translation>
    </message>
    <message>
        <source>The ends of the horizontal axis.</source>
        <translation>Los extremos del eje horizontal.</translation>
    </message>
    <message>
        <source>y limits</source>
        <translation>Límites y</translation>
    </message>
    <message>
        <source>The ends of the vertical axis.</source>
        <translation>Los extremos del eje vertical.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>Primal and dual</source>
        <translation>Primal y dual</translation>
    </message>
    <message>
        <source>Beat the SVM</source>
        <translation>Gana a la SVM</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>La verdad</translation>
    </message>
    <message>
        <source>Watch it learn</source>
        <translation>Mira cómo aprende</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>What is open beside the plot. beat, sum and solver also mark the plot.</source>
        <translation>Lo que está abierto junto al gráfico. beat, sum y solver también marcan el gráfico.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>The points that are highlighted.</source>
        <translation>Los puntos resaltados.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>The point at which f(x) is taken apart.</source>
        <translation>El punto en el que se descompone f(x).</translation>
    </message>
    <message>
        <source>Your line</source>
        <translation>Tu recta</translation>
    </message>
    <message>
        <source>The line that tries to beat the SVM.</source>
        <translation>La recta que intenta ganar a la SVM.</translation>
    </message>
    <message>
        <source>Reveal the optimum</source>
        <translation>Mostrar el óptimo</translation>
    </message>
    <message>
        <source>Shows the SVM&apos;s line beside yours.</source>
        <translation>Muestra la recta de la SVM junto a la tuya.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The SMO step on show. -1 is the last.</source>
        <translation>El paso de SMO que se muestra. -1 es el último.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Turns the 3-D lift, in degrees.</source>
        <translation>Gira la elevación 3D, en grados.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Tilts the 3-D lift, in degrees.</source>
        <translation>Inclina la elevación 3D, en grados.</translation>
    </message>
    <message>
        <source>C values</source>
        <translation>Valores de C</translation>
    </message>
    <message>
        <source>The values of C to try: a list, or lowest:highest:how many.</source>
        <translation>Los valores de C que se prueban: una lista, o mínimo:máximo:cuántos.</translation>
    </message>
    <message>
        <source>γ values</source>
        <translation>Valores de γ</translation>
    </message>
    <message>
        <source>The values of γ to try: a list, or lowest:highest:how many.</source>
        <translation>Los valores de γ que se prueban: una lista, o mínimo:máximo:cuántos.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>How many parts cross-validation cuts the training points into.</source>
        <translation>En cuántas partes divide la validación cruzada los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>Cross-validated accuracy</source>
        <translation>Exactitud en validación cruzada</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Exactitud de entrenamiento</translation>
    </message>
    <message>
        <source>Share of support vectors</source>
        <translation>Proporción de vectores de soporte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>What the map&apos;s colours show.</source>
        <translation>Lo que indican los colores del mapa.</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Según</translation>
    </message>
    <message>
        <source>The parameter that the validation curve varies.</source>
        <translation>El parámetro que varía la curva de validación.</translation>
    </message>
    <message>
        <source>The four kernels</source>
        <translation>Los cuatro kernels</translation>
    </message>
    <message>
        <source>Values of C and γ</source>
        <translation>Valores de C y γ</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>What the small plots differ in.</source>
        <translation>En qué difieren los gráficos pequeños.</translation>
    </message>
    <message>
        <source>The values of C in the small plots.</source>
        <translation>Los valores de C de los gráficos pequeños.</translation>
    </message>
    <message>
        <source>The values of γ in the small plots.</source>
        <translation>Los valores de γ de los gráficos pequeños.</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>Puntos de entrenamiento</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Puntos de prueba</translation>
    </message>
    <message>
        <source>Judge on</source>
        <translation>Evaluar con</translation>
    </message>
    <message>
        <source>The points that the confusion matrix and the ROC curve count.</source>
        <translation>Los puntos que cuentan la matriz de confusión y la curva ROC.</translation>
    </message>
    <message>
        <source>auto means 300 for a size in inches or centimetres, and readable text for a size in pixels.</source>
        <translation>auto equivale a 300 con un tamaño en pulgadas o centímetros, y a un texto legible con un tamaño en píxeles.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Prints the points as CSV.</source>
        <translation>Imprime los puntos como CSV.</translation>
    </message>
    <message>
        <source>Trains, and reports the model.</source>
        <translation>Entrena e informa del modelo.</translation>
    </message>
    <message>
        <source>Draws a figure or an animation.</source>
        <translation>Dibuja una figura o una animación.</translation>
    </message>
    <message>
        <source>Cross-validates a grid of C and γ.</source>
        <translation>Valida una rejilla de C y γ por validación cruzada.</translation>
    </message>
    <message>
        <source>Writes a project, a script or a table.</source>
        <translation>Escribe un proyecto, un script o una tabla.</translation>
    </message>
    <message>
        <source>Lists the built-in lessons.</source>
        <translation>Lista las lecciones incluidas.</translation>
    </message>
    <message>
        <source>The column for the horizontal axis, by name or by number from 1.</source>
        <translation>La columna del eje horizontal, por nombre o por número desde 1.</translation>
    </message>
    <message>
        <source>The column for the vertical axis.</source>
        <translation>La columna del eje vertical.</translation>
    </message>
    <message>
        <source>The column of class labels.</source>
        <translation>La columna de las etiquetas de clase.</translation>
    </message>
    <message>
        <source>Projects all numeric columns onto their first two principal components.</source>
        <translation>Proyecta todas las columnas numéricas sobre sus dos primeras componentes principales.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1252, if it is not UTF-8.</source>
        <translation>La codificación del archivo, como windows-1252, si no es UTF-8.</translation>
    </message>
    <message>
        <source>The file&apos;s decimal mark, where its numbers leave that open.</source>
        <translation>El separador decimal del archivo, si sus números lo dejan en duda.</translation>
    </message>
    <message>
        <source>A separate file of test points.</source>
        <translation>Un archivo aparte con puntos de prueba.</translation>
    </message>
    <message>
        <source>A bundled dataset in place of FILE.</source>
        <translation>Un conjunto de datos incluido, en lugar de FILE.</translation>
    </message>
    <message>
        <source>A built-in lesson in place of FILE.</source>
        <translation>Una lección incluida, en lugar de FILE.</translation>
    </message>
    <message>
        <source>The lesson&apos;s step, from 1.</source>
        <translation>El paso de la lección, desde 1.</translation>
    </message>
    <message>
        <source>A file of points to classify, in two columns.</source>
        <translation>Un archivo de puntos que clasificar, en dos columnas.</translation>
    </message>
    <message>
        <source>Prints the result as JSON.</source>
        <translation>Imprime el resultado como JSON.</translation>
    </message>
    <message>
        <source>The file to write; -o for short.</source>
        <translation>El archivo que se escribe; abreviado, -o.</translation>
    </message>
    <message>
        <source>The language, if not the system&apos;s.</source>
        <translation>El idioma, si no es el del sistema.</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>Imprime esta ayuda.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Imprime la versión.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a command. The commands are %2.</source>
        <translation>«%1» no es un archivo ni una orden. Las órdenes son %2.</translation>
    </message>
    <message>
        <source>Only one file can be given, so “%1” is one too many.</source>
        <translation>Solo se admite un archivo, así que sobra «%1».</translation>
    </message>
    <message>
        <source>--%1 goes only with these commands: %2.</source>
        <translation>--%1 solo vale con estas órdenes: %2.</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>%1 is also the input. Choose another name for the output.</source>
        <translation>%1 es también la entrada. Elige otro nombre para la salida.</translation>
    </message>
    <message>
        <source>%1 needs --output (-o) with a name that ends in one of %2.</source>
        <translation>%1 necesita --output (-o) con un nombre que termine en uno de %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>Takes %1.</source>
        <translation>Admite %1.</translation>
    </message>
    <message>
        <source>Usage: svm-explorer [COMMAND] [FILE] [options]</source>
        <translation>Uso: svm-explorer [ORDEN] [FILE] [opciones]</translation>
    </message>
    <message>
        <source>Without a command, opens the window. FILE is a data file, a project (.svmx) or a lesson (.svml);
without it, the points are generated. Options are shown with their defaults.</source>
        <translation>Sin orden, abre la ventana. FILE es un archivo de datos, un proyecto (.svmx) o una lección (.svml);
sin él, los puntos se generan. Las opciones figuran con su valor predeterminado.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Entrada y salida</translation>
    </message>
    <message>
        <source>Generated data</source>
        <translation>Datos generados</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Search and evaluation</source>
        <translation>Búsqueda y evaluación</translation>
    </message>
    <message>
        <source>Give only one of FILE, --sample and --lesson.</source>
        <translation>Indica solo uno de FILE, --sample y --lesson.</translation>
    </message>
    <message>
        <source>--%1 needs a data file to choose columns from.</source>
        <translation>--%1 necesita un archivo de datos del que elegir columnas.</translation>
    </message>
    <message>
        <source>--step needs a lesson.</source>
        <translation>--step necesita una lección.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>--%1 has no effect with this kernel and these points.</source>
        <translation>--%1 no tiene efecto con este kernel y estos puntos.</translation>
    </message>
    <message>
        <source>--class-weight names “%1”, but the classes are %2.</source>
        <translation>--class-weight nombra «%1», pero las clases son %2.</translation>
    </message>
    <message>
        <source>--pair must be two different classes with a comma between them. The classes are %1.</source>
        <translation>--pair debe ser dos clases distintas separadas por una coma. Las clases son %1.</translation>
    </message>
    <message>
        <source>--select names a row past the last, which is %1.</source>
        <translation>--select nombra una fila posterior a la última, que es la %1.</translation>
    </message>
    <message>
        <source>Give either --test-size or --test-file.</source>
        <translation>Indica --test-size o --test-file, no ambos.</translation>
    </message>
    <message>
        <source>Rows skipped for a missing value: %1</source>
        <translation>Filas omitidas por faltar un valor: %1</translation>
    </message>
    <message>
        <source>That would be more than 20 million decision values. Predict fewer points, or use the shape ovr.</source>
        <translation>Serían más de 20 millones de valores de decisión. Predice menos puntos o usa la forma ovr.</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>par</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>margen</translation>
    </message>
    <message>
        <source>primal</source>
        <translation>primal</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>dual</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>Run svm-explorer --help to see the options.</source>
        <translation>Ejecuta svm-explorer --help para ver las opciones.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one; see --help.</source>
        <translation>No hay pantalla en la que abrir la ventana. Las órdenes funcionan sin ella; consulta --help.</translation>
    </message>
    <message>
        <source>The ARFF header does not end in a @data line.</source>
        <translation>La cabecera ARFF no termina en una línea @data.</translation>
    </message>
    <message>
        <source>Line %1 is in sparse ARFF, which cannot be read. Save the file as ordinary ARFF or CSV.</source>
        <translation>La línea %1 está en ARFF disperso, que no se puede leer. Guarda el archivo como ARFF normal o CSV.</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, but %3 attributes are declared.</source>
        <translation>La línea %1 tiene %2 valores, pero se declaran %3 atributos.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>feature %1</source>
        <translation>variable %1</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give a number from 1 to %2, or one of: %3.</source>
        <translation>No existe la columna «%1». Indica un número de 1 a %2, o una de estas: %3.</translation>
    </message>
    <message>
        <source>Two columns of numbers and a column of labels are needed, but besides “%1” there are fewer than two with numbers.</source>
        <translation>Hacen falta dos columnas de números y una de etiquetas, pero aparte de «%1» hay menos de dos con números.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells where %3 are expected. Put quotes around text that contains the separator; with decimal commas, separate cells by semicolons.</source>
        <translation>La línea %1 tiene %2 celdas y se esperaban %3. Pon entre comillas el texto que contenga el separador; con comas decimales, separa las celdas con punto y coma.</translation>
    </message>
    <message>
        <source>Line %1, %2: “%3”</source>
        <translation>Línea %1, %2: «%3»</translation>
    </message>
    <message>
        <source>%1 could have a decimal mark or a thousands mark. Say which decimal mark the file uses.</source>
        <translation>%1 puede llevar un separador decimal o uno de millares. Indica qué separador decimal usa el archivo.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>The label that ends on line %1 spans several lines. A quote may be unmatched.</source>
        <translation>La etiqueta que termina en la línea %1 ocupa varias líneas. Puede haber unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>“%1” is a continuous measurement, not a class label. Choose another label column, or group its values into classes.</source>
        <translation>«%1» es una medida continua, no una etiqueta de clase. Elige otra columna de etiquetas o agrupa sus valores en clases.</translation>
    </message>
    <message>
        <source>“%1” has more than %2 different labels, which is the limit. Choose another label column, or merge some classes.</source>
        <translation>«%1» tiene más de %2 etiquetas distintas, que es el límite. Elige otra columna de etiquetas o une algunas clases.</translation>
    </message>
    <message>
        <source>No row has a value in every chosen column.</source>
        <translation>Ninguna fila tiene valor en todas las columnas elegidas.</translation>
    </message>
    <message>
        <source>There are more than %1 points, which is the limit. Take a sample.</source>
        <translation>Hay más de %1 puntos, que es el límite. Toma una muestra.</translation>
    </message>
    <message>
        <source>Principal components need from 2 to 500 columns of numbers.</source>
        <translation>Las componentes principales necesitan de 2 a 500 columnas de números.</translation>
    </message>
    <message>
        <source>first principal component</source>
        <translation>primera componente principal</translation>
    </message>
    <message>
        <source>second principal component</source>
        <translation>segunda componente principal</translation>
    </message>
    <message>
        <source>Two columns of numbers are needed.</source>
        <translation>Hacen falta dos columnas de números.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding.</source>
        <translation>«%1» no es una codificación conocida.</translation>
    </message>
    <message>
        <source>The file is not text in the %1 encoding. Name its encoding, or save it as UTF-8.</source>
        <translation>El archivo no es texto en la codificación %1. Indica su codificación o guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>With %1 there would be more than %2 points or %3 classes, which are the limits.</source>
        <translation>Con %1 habría más de %2 puntos o %3 clases, que son los límites.</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>Flores de iris</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>Pingüinos de Palmer</translation>
    </message>
    <message>
        <source>The file is damaged near line %1: %2.</source>
        <translation>El archivo está dañado cerca de la línea %1: %2.</translation>
    </message>
    <message>
        <source>The file is not in the format “%1”.</source>
        <translation>El archivo no tiene el formato «%1».</translation>
    </message>
    <message>
        <source>The file was saved by a newer release (format version %1). Update SVM Explorer to open it.</source>
        <translation>El archivo se guardó con una versión más reciente (formato %1). Actualiza SVM Explorer para abrirlo.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is not valid.</source>
        <translation>El archivo está dañado: «%1» no es válido.</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where index:value is expected, with the indices rising.</source>
        <translation>La línea %1 tiene «%2» donde se esperaba índice:valor, con los índices en orden creciente.</translation>
    </message>
    <message>
        <source>Line %1 does not start with a label.</source>
        <translation>La línea %1 no empieza por una etiqueta.</translation>
    </message>
    <message>
        <source>With its zeros filled in, the table would have more than 50 million cells, which is the limit.</source>
        <translation>Con sus ceros, la tabla tendría más de 50 millones de celdas, que es el límite.</translation>
    </message>
    <message>
        <source>support vectors</source>
        <translation>vectores de soporte</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>La línea %1 abre unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Hay más de %1 columnas, que es el límite.</translation>
    </message>
    <message>
        <source>This is a spreadsheet workbook or an archive. Save the sheet as CSV, or copy its cells and paste them.</source>
        <translation>Esto es un libro de hoja de cálculo o un archivo comprimido. Guarda la hoja como CSV, o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>There are no rows of numbers. Each row needs x, y and a label.</source>
        <translation>No hay filas de números. Cada fila necesita x, y y una etiqueta.</translation>
    </message>
    <message>
        <source>The table would be too large with every pair of classes. Choose one pair.</source>
        <translation>La tabla sería demasiado grande con todos los pares de clases. Elige un par.</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>There can be at most %1 points.</source>
        <translation>Puede haber como mucho %1 puntos.</translation>
    </message>
    <message>
        <source>There can be at most %1 classes.</source>
        <translation>Puede haber como mucho %1 clases.</translation>
    </message>
    <message>
        <source>A coordinate must be a number no larger than %1.</source>
        <translation>Una coordenada debe ser un número no mayor que %1.</translation>
    </message>
    <message>
        <source>A weight must be 0, or a number from %1 to %2.</source>
        <translation>Un peso debe ser 0, o un número de %1 a %2.</translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <translation>Una clase necesita un nombre.</translation>
    </message>
    <message>
        <source>Wait for training to finish.</source>
        <translation>Espera a que termine el entrenamiento.</translation>
    </message>
    <message>
        <source>%1 (standardised)</source>
        <translation>%1 (estandarizado)</translation>
    </message>
    <message>
        <source>Cross-validation needs training points of two classes or more.</source>
        <translation>La validación cruzada necesita puntos de entrenamiento de dos clases o más.</translation>
    </message>
    <message>
        <source>Class “%1” has too few training points (%2) for %3 folds. Add points or use fewer folds.</source>
        <translation>La clase «%1» tiene muy pocos puntos de entrenamiento (%2) para %3 pliegues. Añade puntos o usa menos pliegues.</translation>
    </message>
    <message>
        <source>There is no setting called “%1”.</source>
        <translation>No existe el ajuste «%1».</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text of at most 500 characters</source>
        <translation>un texto de 500 caracteres como mucho</translation>
    </message>
    <message>
        <source>a list from %1</source>
        <translation>una lista tomada de %1</translation>
    </message>
    <message>
        <source>like 800x600 (32 to 16000 pixels), 3.5x3.5in (0.5 to 100) or 9x6cm (1 to 250)</source>
        <translation>como 800x600 (de 32 a 16000 píxeles), 3.5x3.5in (de 0.5 a 100) o 9x6cm (de 1 a 250)</translation>
    </message>
    <message>
        <source>step, none, or a numeric option and its range, like gamma:0.01:10</source>
        <translation>step, none, o una opción numérica con su intervalo, como gamma:0.01:10</translation>
    </message>
    <message>
        <source>%1, or inf for the hard margin</source>
        <translation>%1, o inf para el margen duro</translation>
    </message>
    <message>
        <source>scale, auto or a number that is not negative</source>
        <translation>scale, auto o un número no negativo</translation>
    </message>
    <message>
        <source>none, balanced or label:weight,… with every weight above zero</source>
        <translation>none, balanced o etiqueta:peso,… con todos los pesos mayores que cero</translation>
    </message>
    <message>
        <source>auto, or two rising numbers like -3,3</source>
        <translation>auto, o dos números crecientes como -3,3</translation>
    </message>
    <message>
        <source>auto, or a point like 1.5,-2</source>
        <translation>auto, o un punto como 1.5,-2</translation>
    </message>
    <message>
        <source>auto, or two points and half the margin&apos;s width, like 0,0,1,1,0.5</source>
        <translation>auto, o dos puntos y la mitad de la anchura del margen, como 0,0,1,1,0.5</translation>
    </message>
    <message>
        <source>none, or row numbers from 0, like 13,17</source>
        <translation>none, o números de fila desde 0, como 13,17</translation>
    </message>
    <message>
        <source>up to %1 positive numbers, as a list like 0.1,1,10 or a range like 0.01:100:3</source>
        <translation>hasta %1 números positivos, en una lista como 0.1,1,10 o un intervalo como 0.01:100:3</translation>
    </message>
    <message>
        <source>%1 kernel</source>
        <translation>kernel %1</translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation>grado %1</translation>
    </message>
    <message>
        <source>balanced classes</source>
        <translation>clases equilibradas</translation>
    </message>
    <message>
        <source>weighted classes</source>
        <translation>clases con pesos</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>estandarizado</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>There are no points yet. Add some of two classes.</source>
        <translation>Aún no hay puntos. Añade algunos de dos clases.</translation>
    </message>
    <message>
        <source>Training needs points of two classes or more. Add another class.</source>
        <translation>Para entrenar hacen falta puntos de dos clases o más. Añade otra clase.</translation>
    </message>
    <message>
        <source>The kernel overflows. Lower the degree or γ, or standardise to shrink the scale of the data.</source>
        <translation>El kernel se desborda. Baja el grado o γ, o estandariza para reducir la escala de los datos.</translation>
    </message>
    <message>
        <source>Not separable: this kernel finds no hard margin for %1. Use a finite C or a more flexible kernel.</source>
        <translation>No separable: este kernel no encuentra un margen duro para %1. Usa un C finito o un kernel más flexible.</translation>
    </message>
    <message>
        <source>Provisional: fitted on a sample of the points.</source>
        <translation>Provisional: ajustado con una muestra de los puntos.</translation>
    </message>
    <message>
        <source>Unfinished: stopped at the step limit (max_iter = %1).</source>
        <translation>Sin terminar: detenido en el límite de pasos (max_iter = %1).</translation>
    </message>
    <message>
        <source>Unfinished: double precision has run out. Lower C, γ or the degree, raise the tolerance, or standardise.</source>
        <translation>Sin terminar: se agotó la doble precisión. Baja C, γ o el grado, sube la tolerancia o estandariza.</translation>
    </message>
    <message>
        <source>No points can be held out for testing, because class “%1” has only one.</source>
        <translation>No se pueden reservar puntos de prueba porque la clase «%1» solo tiene uno.</translation>
    </message>
    <message>
        <source>No points can be held out for testing: this test share would leave one side with fewer points than classes.</source>
        <translation>No se pueden reservar puntos de prueba: esta proporción dejaría un lado con menos puntos que clases.</translation>
    </message>
    <message>
        <source>There is no boundary: the best this kernel can do here is one class everywhere.</source>
        <translation>No hay frontera: lo mejor que logra aquí este kernel es una sola clase en todas partes.</translation>
    </message>
    <message>
        <source>There is no boundary: points of different classes lie in the same places and cancel out.</source>
        <translation>No hay frontera: hay puntos de clases distintas en los mismos sitios y se anulan.</translation>
    </message>
    <message>
        <source>The sigmoid is at ±1 between almost all points, so it cannot tell them apart. Lower γ or bring coef0 nearer 0.</source>
        <translation>La sigmoide vale ±1 entre casi todos los puntos, así que no los distingue. Baja γ o acerca coef0 a 0.</translation>
    </message>
    <message>
        <source>The sigmoid is at ±1 between almost all points, because they are far from the origin for this γ. Standardise, or lower γ.</source>
        <translation>La sigmoide vale ±1 entre casi todos los puntos, porque están lejos del origen para este γ. Estandariza o baja γ.</translation>
    </message>
    <message>
        <source>γ is so large that each point is an island and a support vector. Lower γ.</source>
        <translation>γ es tan grande que cada punto es una isla y un vector de soporte. Baja γ.</translation>
    </message>
    <message>
        <source>γ is so large for the scale of the data that each point is an island and a support vector. Standardise, or lower γ.</source>
        <translation>γ es tan grande para la escala de los datos que cada punto es una isla y un vector de soporte. Estandariza o baja γ.</translation>
    </message>
    <message>
        <source>One coordinate varies far more than the other, so it dominates the kernel. Standardise to give both a say.</source>
        <translation>Una coordenada varía mucho más que la otra y domina el kernel. Estandariza para que cuenten las dos.</translation>
    </message>
    <message>
        <source>In the hatched area the pairs&apos; votes tie, and the highest score decides.</source>
        <translation>En la zona rayada los votos de los pares empatan, y decide la mayor puntuación.</translation>
    </message>
    <message>
        <source>In the hatched area the pairs&apos; votes tie, and the first class wins. Breaking ties lets the scores decide.</source>
        <translation>En la zona rayada los votos de los pares empatan, y gana la primera clase. Al deshacer los empates deciden las puntuaciones.</translation>
    </message>
    <message>
        <source>At %1 of %2 points the predicted class is not the likeliest one. Probabilities come from a separate sigmoid, fitted by cross-validation, that need not cross ½ where f = 0.</source>
        <translation>En %1 de %2 puntos la clase predicha no es la más probable. Las probabilidades salen de una sigmoide aparte, ajustada por validación cruzada, que no tiene por qué valer ½ donde f = 0.</translation>
    </message>
    <message>
        <source>%1-fold cross-validation.</source>
        <translation>Validación cruzada de %1 pliegues.</translation>
    </message>
    <message>
        <source>Best of %1-fold cross-validation: %2 at %3.</source>
        <translation>Lo mejor en validación cruzada de %1 pliegues: %2 en %3.</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>Vectores de soporte</translation>
    </message>
    <message>
        <source>by class</source>
        <translation>por clase</translation>
    </message>
    <message>
        <source>on the margin</source>
        <translation>sobre el margen</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Exactitud de entrenamiento</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Exactitud de prueba</translation>
    </message>
    <message>
        <source>Margin width</source>
        <translation>Anchura del margen</translation>
    </message>
    <message>
        <source>Fit time</source>
        <translation>Tiempo de ajuste</translation>
    </message>
    <message>
        <source>It lies outside the margin, so α = 0: removing it would change nothing.</source>
        <translation>Está fuera del margen, así que α = 0: quitarlo no cambiaría nada.</translation>
    </message>
    <message>
        <source>It lies outside the margin. Its α would fall to 0 if training went on.</source>
        <translation>Está fuera del margen. Su α bajaría a 0 si el entrenamiento siguiera.</translation>
    </message>
    <message>
        <source>It lies exactly on the margin and holds it in place, so it is a support vector.</source>
        <translation>Está justo sobre el margen y lo sostiene, así que es un vector de soporte.</translation>
    </message>
    <message>
        <source>It lies exactly on the margin, but other points hold the margin there, so α = 0.</source>
        <translation>Está justo sobre el margen, pero lo sostienen otros puntos, así que α = 0.</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>dentro</translation>
    </message>
    <message>
        <source>misclassified</source>
        <translation>mal clasificado</translation>
    </message>
    <message>
        <source>Weight of class %1</source>
        <translation>Peso de la clase %1</translation>
    </message>
    <message>
        <source>The weight of class “%1” must be a number above zero.</source>
        <translation>El peso de la clase «%1» debe ser un número mayor que cero.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>equilibrados</translation>
    </message>
    <message>
        <source>all pairs</source>
        <translation>todos los pares</translation>
    </message>
    <message>
        <source>In scikit-learn: %1</source>
        <translation>En scikit-learn: %1</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Otra semilla</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>A GIF needs a sweep, such as gamma:0.01:10, or step for the solver&apos;s run.</source>
        <translation>Un GIF necesita un barrido, como gamma:0.01:10, o step para los pasos del optimizador.</translation>
    </message>
    <message>
        <source>Sweeping %1 would change nothing with this kernel and these points.</source>
        <translation>Barrer %1 no cambiaría nada con este kernel y estos puntos.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño.</translation>
    </message>
    <message>
        <source>The image would have more than %1 million pixels, or more than 32000 on a side. Lower its size or dpi.</source>
        <translation>La imagen tendría más de %1 millones de píxeles, o más de 32000 de lado. Baja su tamaño o su resolución.</translation>
    </message>
    <message>
        <source>The figure is too small for its text. Enlarge it, or lower the font size or dpi.</source>
        <translation>La figura es demasiado pequeña para su texto. Agrándala, o baja el tamaño de letra o la resolución.</translation>
    </message>
    <message>
        <source>The figure is too large for its text. Make it smaller, or raise the font size or dpi.</source>
        <translation>La figura es demasiado grande para su texto. Redúcela, o sube el tamaño de letra o la resolución.</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>sin modelo</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>Each with its training accuracy.</source>
        <translation>Cada uno con su exactitud de entrenamiento.</translation>
    </message>
    <message>
        <source>Each with its test accuracy.</source>
        <translation>Cada uno con su exactitud de prueba.</translation>
    </message>
    <message>
        <source>A sample of the points is drawn.</source>
        <translation>Se dibuja una muestra de los puntos.</translation>
    </message>
    <message>
        <source>Test points</source>
        <translation>Puntos de prueba</translation>
    </message>
    <message>
        <source>Training points</source>
        <translation>Puntos de entrenamiento</translation>
    </message>
    <message>
        <source>predicted class</source>
        <translation>clase predicha</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>clase real</translation>
    </message>
    <message>
        <source>%1 predicted as %2: %3</source>
        <translation>%1 predicha como %2: %3</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>tasa de falsos positivos</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>tasa de verdaderos positivos</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>azar</translation>
    </message>
    <message>
        <source>There are no test points. Set a test share, or open a test file.</source>
        <translation>No hay puntos de prueba. Fija una proporción de prueba o abre un archivo de prueba.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>on the plane f = 0</source>
        <translation>en el plano f = 0</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>hinge loss, ξ</source>
        <translation>pérdida bisagra, ξ</translation>
    </message>
    <message>
        <source>0-1 loss</source>
        <translation>pérdida 0-1</translation>
    </message>
    <message>
        <source>%1. A sample: %2 of %3 points.</source>
        <translation>%1. Una muestra: %2 de %3 puntos.</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>clase %1</translation>
    </message>
    <message>
        <source>%1; step %2</source>
        <translation>%1; paso %2</translation>
    </message>
    <message>
        <source>test point</source>
        <translation>punto de prueba</translation>
    </message>
    <message>
        <source>classes coincide</source>
        <translation>clases coincidentes</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>frontera</translation>
    </message>
    <message>
        <source>support vector</source>
        <translation>vector de soporte</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>holgura</translation>
    </message>
    <message>
        <source>area ∝ α</source>
        <translation>área ∝ α</translation>
    </message>
    <message>
        <source>Bayes boundary</source>
        <translation>Frontera de Bayes</translation>
    </message>
    <message>
        <source>fresh samples</source>
        <translation>muestras nuevas</translation>
    </message>
    <message>
        <source>likeliest class changes</source>
        <translation>cambia la clase más probable</translation>
    </message>
    <message>
        <source>the selected point&apos;s kernel</source>
        <translation>kernel del punto elegido</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>sonda</translation>
    </message>
    <message>
        <source>your line</source>
        <translation>tu recta</translation>
    </message>
    <message>
        <source>working pair</source>
        <translation>par de trabajo</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>fijada: %1</translation>
    </message>
    <message>
        <source>tied vote</source>
        <translation>voto empatado</translation>
    </message>
    <message>
        <source>cross-validated %1, training %2, support vectors %3</source>
        <translation>validación cruzada %1, entrenamiento %2, vectores de soporte %3</translation>
    </message>
    <message>
        <source>now</source>
        <translation>actual</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grado</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitud</translation>
    </message>
    <message>
        <source>cross-validated ± 1 s.d.</source>
        <translation>validación cruzada ± 1 d. t.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>SMO step</source>
        <translation>Paso de SMO</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>duality gap</source>
        <translation>brecha de dualidad</translation>
    </message>
    <message>
        <source>Run on a sample of %1 points.</source>
        <translation>Ejecutado con una muestra de %1 puntos.</translation>
    </message>
    <message>
        <source>Plain SMO is still crawling after %1 steps; training itself switches to a faster method.</source>
        <translation>El SMO simple aún avanza a duras penas tras %1 pasos; el entrenamiento real pasa a un método más rápido.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>f(x) overflows at the probe. Move it nearer to the points.</source>
        <translation>f(x) se desborda en la sonda. Acércala a los puntos.</translation>
    </message>
    <message>
        <source>running sum of αᵢ yᵢ K(xᵢ, x)</source>
        <translation>suma acumulada de αᵢ yᵢ K(xᵢ, x)</translation>
    </message>
    <message>
        <source>At x = (%1, %2). %3</source>
        <translation>En x = (%1, %2). %3</translation>
    </message>
    <message>
        <source>y = +1 is %1.</source>
        <translation>y = +1 es %1.</translation>
    </message>
    <message>
        <source>α is not unique: other values give the same boundary.</source>
        <translation>α no es único: otros valores dan la misma frontera.</translation>
    </message>
    <message>
        <source>Primal</source>
        <translation>Primal</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>Dual</translation>
    </message>
    <message>
        <source>Gap, primal − dual</source>
        <translation>Brecha, primal − dual</translation>
    </message>
    <message>
        <source>This kernel is not an inner product: there is no true w, and the optimum may be only local.</source>
        <translation>Este kernel no es un producto escalar: no hay un verdadero w, y el óptimo puede ser solo local.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>With slack</source>
        <translation>Con holgura</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Yours is %1 times the optimum.</source>
        <translation>El tuyo es %1 veces el óptimo.</translation>
    </message>
    <message>
        <source>Select a point, here or on the plot.</source>
        <translation>Elige un punto, aquí o en el gráfico.</translation>
    </message>
    <message>
        <source>Remove all other points</source>
        <translation>Quitar los demás puntos</translation>
    </message>
    <message>
        <source>Keeps only the support vectors, and γ at its present number. The boundary stays where it is.</source>
        <translation>Conserva solo los vectores de soporte, y γ en su valor actual. La frontera se queda donde está.</translation>
    </message>
    <message>
        <source>Drag the round handles to place your line, and the diamond to set its margin. Make the objective as small as you can.</source>
        <translation>Arrastra los tiradores redondos para colocar tu recta, y el rombo para fijar su margen. Haz el objetivo lo menor que puedas.</translation>
    </message>
    <message>
        <source>Use the linear kernel</source>
        <translation>Usar el kernel lineal</translation>
    </message>
    <message>
        <source>What is caught against what is falsely flagged, as the threshold on the score moves.</source>
        <translation>Lo que se detecta frente a las falsas alarmas, al mover el umbral sobre la puntuación.</translation>
    </message>
    <message>
        <source>f(x) = Σ αᵢ yᵢ K(xᵢ, x) + b. Drag the star to move x. Select a point to see how far its kernel reaches.</source>
        <translation>f(x) = Σ αᵢ yᵢ K(xᵢ, x) + b. Arrastra la estrella para mover x. Elige un punto para ver hasta dónde llega su kernel.</translation>
    </message>
    <message>
        <source>All that the dual knows of the points: how alike each two are. Click a row to see its point&apos;s reach.</source>
        <translation>Todo lo que el dual sabe de los puntos: cuánto se parecen dos a dos. Pulsa una fila para ver el alcance de su punto.</translation>
    </message>
    <message>
        <source>Lifted into space, the classes are cut by a flat plane. Drag to turn it. With poly of degree 2 and coef0 = 0, this is the true feature space.</source>
        <translation>Elevadas al espacio, un plano separa las clases. Arrastra para girarlo. Con poly de grado 2 y coef0 = 0, este es el verdadero espacio de características.</translation>
    </message>
    <message>
        <source>Point at a setting to preview its boundary. Click or drag to use it.</source>
        <translation>Señala unos valores para ver su frontera. Pulsa o arrastra para usarlos.</translation>
    </message>
    <message>
        <source>Click a plot to use its settings.</source>
        <translation>Pulsa un gráfico para usar sus valores.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Optimizar</translation>
    </message>
    <message>
        <source>Export this figure…</source>
        <translation>Exportar esta figura…</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Working pair</source>
        <translation>Par de trabajo</translation>
    </message>
    <message>
        <source>Worst violation</source>
        <translation>Mayor violación</translation>
    </message>
    <message>
        <source>SMO starts with every α at 0. Each step improves the pair of points that is furthest from optimal.</source>
        <translation>SMO empieza con todos los α en 0. Cada paso mejora el par de puntos más alejado del óptimo.</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisión</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>sensib.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud equilibrada</translation>
    </message>
    <message>
        <source>These points were not generated, so their true distribution is unknown.</source>
        <translation>Estos puntos no son generados, así que se desconoce su verdadera distribución.</translation>
    </message>
    <message>
        <source>The Bayes boundary is known for blobs and for the Gaussian mixture.</source>
        <translation>La frontera de Bayes se conoce para las nubes y para la mezcla gaussiana.</translation>
    </message>
    <message>
        <source>Bayes error</source>
        <translation>Error de Bayes</translation>
    </message>
    <message>
        <source>Training error</source>
        <translation>Error de entrenamiento</translation>
    </message>
    <message>
        <source>Test error</source>
        <translation>Error de prueba</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>Estandarizar</translation>
    </message>
    <message>
        <source>Break ties</source>
        <translation>Deshacer empates</translation>
    </message>
    <message>
        <source>Show where they disagree</source>
        <translation>Mostrar dónde discrepan</translation>
    </message>
    <message>
        <source>Selected points: %1</source>
        <translation>Puntos elegidos: %1</translation>
    </message>
    <message>
        <source>Drag a slider or a point, and the boundary follows. Rest the mouse on a point to see why it matters.</source>
        <translation>Arrastra un control o un punto, y la frontera lo sigue. Deja el ratón sobre un punto para ver por qué importa.</translation>
    </message>
    <message>
        <source>Click a cell to see its points on the plot.</source>
        <translation>Pulsa una celda para ver sus puntos en el gráfico.</translation>
    </message>
    <message>
        <source>The Bayes boundary is the best that any classifier can do. Boundaries refitted on fresh samples scatter when variance is high, and miss it together when bias is high.</source>
        <translation>La frontera de Bayes es lo mejor que puede lograr un clasificador. Las fronteras reajustadas con muestras nuevas se dispersan si la varianza es alta, y fallan juntas si el sesgo es alto.</translation>
    </message>
    <message>
        <source>Your own points</source>
        <translation>Tus propios puntos</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Where the points come from. Undo brings the earlier ones back.</source>
        <translation>De dónde salen los puntos. Deshacer recupera los anteriores.</translation>
    </message>
    <message>
        <source>Blank canvas</source>
        <translation>Lienzo en blanco</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>While the blobs are far apart, C changes nothing. Overlap shows what it does.</source>
        <translation>Mientras las nubes están muy separadas, C no cambia nada. Al solaparse se ve lo que hace.</translation>
    </message>
    <message>
        <source>Pull them apart</source>
        <translation>Separarlas</translation>
    </message>
    <message>
        <source>Make them overlap</source>
        <translation>Solaparlas</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Dos columnas</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Componentes principales</translation>
    </message>
    <message>
        <source>Principal components, standardised</source>
        <translation>Componentes principales, estandarizadas</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Test file: %1</source>
        <translation>Archivo de prueba: %1</translation>
    </message>
    <message>
        <source>Previous step (Page Up)</source>
        <translation>Paso anterior (Re Pág)</translation>
    </message>
    <message>
        <source>Next step (Page Down)</source>
        <translation>Paso siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Reset the step (R)</source>
        <translation>Reiniciar el paso (R)</translation>
    </message>
    <message>
        <source>Leave the lesson and return to your own work</source>
        <translation>Salir de la lección y volver a tu trabajo</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>Ocultar respuesta</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Ver respuesta</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Type into a cell to change it.</source>
        <translation>Escribe en una celda para cambiarla.</translation>
    </message>
    <message>
        <source>Cancelled: the picture is out of date</source>
        <translation>Cancelado: el dibujo no está al día</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Entrenando…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>Converged in %1 ms</source>
        <translation>Convergió en %1 ms</translation>
    </message>
    <message>
        <source>Stopped unfinished after %1 ms</source>
        <translation>Detenido sin terminar tras %1 ms</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>Volver a entrenar</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabla pegada</translation>
    </message>
    <message>
        <source>(tied)</source>
        <translation>(empate)</translation>
    </message>
    <message>
        <source>votes: %1</source>
        <translation>votos: %1</translation>
    </message>
    <message>
        <source>scores: %1</source>
        <translation>puntuaciones: %1</translation>
    </message>
    <message>
        <source>f(x) overflows here</source>
        <translation>f(x) se desborda aquí</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>A test point, predicted as %1. It takes no part in training.</source>
        <translation>Un punto de prueba, predicho como %1. No interviene en el entrenamiento.</translation>
    </message>
    <message>
        <source>It takes no part in training this pair.</source>
        <translation>No interviene en el entrenamiento de este par.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>About SVM Explorer</source>
        <translation>Acerca de SVM Explorer</translation>
    </message>
    <message>
        <source>Class to draw with</source>
        <translation>Clase con la que dibujar</translation>
    </message>
    <message>
        <source>new class</source>
        <translation>clase nueva</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Step %1 of your lesson</source>
        <translation>Paso %1 de tu lección</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Note or question</source>
        <translation>Nota o pregunta</translation>
    </message>
    <message>
        <source>Hidden answer</source>
        <translation>Respuesta oculta</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositiva, 16:9</translation>
    </message>
    <message>
        <source>Paper column</source>
        <translation>Columna de artículo</translation>
    </message>
    <message>
        <source>Notebook square</source>
        <translation>Cuadrado de cuaderno</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Limits, animation and layers</source>
        <translation>Límites, animación y capas</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Exportar una figura</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figura</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The animation sweeps %1.</source>
        <translation>La animación barre %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Punto decimal</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Projects, lessons and data</source>
        <translation>Proyectos, lecciones y datos</translation>
    </message>
    <message>
        <source>Open a test file</source>
        <translation>Abrir un archivo de prueba</translation>
    </message>
    <message>
        <source>project</source>
        <translation>proyecto</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>leccion</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>La orden está en el portapapeles.</translation>
    </message>
    <message>
        <source>The command must read these points and pins from a file. Save the project first?</source>
        <translation>La orden debe leer de un archivo estos puntos y las fronteras fijadas. ¿Guardar antes el proyecto?</translation>
    </message>
    <message>
        <source>Save the changes to your project?</source>
        <translation>¿Guardar los cambios de tu proyecto?</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing?</source>
        <translation>¿Guardar la lección que estás escribiendo?</translation>
    </message>
    <message>
        <source>SVM Explorer did not close properly, and there was unsaved work. Restore it?</source>
        <translation>SVM Explorer no se cerró correctamente y había trabajo sin guardar. ¿Recuperarlo?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Open a test file…</source>
        <translation>Abrir un archivo de prueba…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Export a figure…</source>
        <translation>Exportar una figura…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export code or a table</source>
        <translation>Exportar código o una tabla</translation>
    </message>
    <message>
        <source>scikit-learn script…</source>
        <translation>Script de scikit-learn…</translation>
    </message>
    <message>
        <source>Points with α, ξ and f(x), as CSV…</source>
        <translation>Puntos con α, ξ y f(x), como CSV…</translation>
    </message>
    <message>
        <source>Dual solution, as LaTeX…</source>
        <translation>Solución dual, como LaTeX…</translation>
    </message>
    <message>
        <source>Search results, as CSV…</source>
        <translation>Resultados de la búsqueda, como CSV…</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Copiar como línea de órdenes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Move and inspect points</source>
        <translation>Mover e inspeccionar puntos</translation>
    </message>
    <message>
        <source>Select points</source>
        <translation>Seleccionar puntos</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Añadir puntos</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>Rociar puntos</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>Borrar puntos</translation>
    </message>
    <message>
        <source>Snap to a grid</source>
        <translation>Ajustar a una cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Pegar una tabla</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select the next support vector</source>
        <translation>Seleccionar el siguiente vector de soporte</translation>
    </message>
    <message>
        <source>Select the previous support vector</source>
        <translation>Seleccionar el vector de soporte anterior</translation>
    </message>
    <message>
        <source>Give the selection the drawing class</source>
        <translation>Dar a la selección la clase de dibujo</translation>
    </message>
    <message>
        <source>Weigh the selection…</source>
        <translation>Dar un peso a la selección…</translation>
    </message>
    <message>
        <source>The weight multiplies C for these points. 0 leaves them out of training.</source>
        <translation>El peso multiplica C para estos puntos. Con 0 quedan fuera del entrenamiento.</translation>
    </message>
    <message>
        <source>Delete the selection</source>
        <translation>Eliminar la selección</translation>
    </message>
    <message>
        <source>Keep only the support vectors</source>
        <translation>Conservar solo los vectores de soporte</translation>
    </message>
    <message>
        <source>Table of points…</source>
        <translation>Tabla de puntos…</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notas…</translation>
    </message>
    <message>
        <source>Notes are saved with the project, and shown in its summary.</source>
        <translation>Las notas se guardan con el proyecto y aparecen en su resumen.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Acercar o alejar</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Arrastre derecho</translation>
    </message>
    <message>
        <source>Pan, with any tool</source>
        <translation>Desplazar, con cualquier herramienta</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>On the plot: move the selected points, or pan</source>
        <translation>En el gráfico: mover los puntos seleccionados, o desplazar</translation>
    </message>
    <message>
        <source>Choose the class to draw with</source>
        <translation>Elegir la clase con la que dibujar</translation>
    </message>
    <message>
        <source>Decision function</source>
        <translation>Función de decisión</translation>
    </message>
    <message>
        <source>f(x) = w·φ(x) + b = Σ αᵢ yᵢ K(xᵢ, x) + b. Its sign picks one of two classes.</source>
        <translation>f(x) = w·φ(x) + b = Σ αᵢ yᵢ K(xᵢ, x) + b. Su signo elige una de dos clases.</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>Frontera de decisión</translation>
    </message>
    <message>
        <source>Where f(x) = 0 or, with more classes, where the vote changes.</source>
        <translation>Donde f(x) = 0 o, con más clases, donde cambia la votación.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>The band between f = −1 and f = +1. In feature space it is 2/‖w‖ wide.</source>
        <translation>La banda entre f = −1 y f = +1. En el espacio de características mide 2/‖w‖.</translation>
    </message>
    <message>
        <source>Slack, ξ</source>
        <translation>Holgura, ξ</translation>
    </message>
    <message>
        <source>max(0, 1 − y·f(x)), the hinge loss. It is positive inside the margin, and at least 1 for a misclassified point.</source>
        <translation>max(0, 1 − y·f(x)), la pérdida bisagra. Es positiva dentro del margen, y al menos 1 en un punto mal clasificado.</translation>
    </message>
    <message>
        <source>The price of a unit of slack. Training minimises ½‖w‖² + C Σ ξᵢ.</source>
        <translation>El precio de una unidad de holgura. El entrenamiento minimiza ½‖w‖² + C Σ ξᵢ.</translation>
    </message>
    <message>
        <source>A point&apos;s weight in f: 0 outside the margin, from 0 to C on it, and C inside it.</source>
        <translation>El peso de un punto en f: 0 fuera del margen, de 0 a C sobre él y C dentro de él.</translation>
    </message>
    <message>
        <source>Support vector</source>
        <translation>Vector de soporte</translation>
    </message>
    <message>
        <source>A point with α &gt; 0. The others could be removed without changing anything.</source>
        <translation>Un punto con α &gt; 0. Los demás se podrían quitar sin cambiar nada.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>K(x, z) = φ(x)·φ(z): an inner product in feature space, computed without the feature map φ.</source>
        <translation>K(x, z) = φ(x)·φ(z): un producto escalar en el espacio de características, calculado sin la transformación φ.</translation>
    </message>
    <message>
        <source>The kernel&apos;s scale. With rbf, a point reaches about 1/√γ.</source>
        <translation>La escala del kernel. Con rbf, un punto alcanza más o menos 1/√γ.</translation>
    </message>
    <message>
        <source>Primal and dual</source>
        <translation>Primal y dual</translation>
    </message>
    <message>
        <source>The same problem in w and in α. Their objectives meet at the optimum.</source>
        <translation>El mismo problema en w y en α. Sus objetivos coinciden en el óptimo.</translation>
    </message>
    <message>
        <source>One-vs-one</source>
        <translation>Uno contra uno</translation>
    </message>
    <message>
        <source>One classifier for each pair of classes; the class with most votes wins.</source>
        <translation>Un clasificador por cada par de clases; gana la clase con más votos.</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Training on all folds but one and scoring on that one, in turn.</source>
        <translation>Entrenar con todos los pliegues menos uno y evaluar con ese, por turnos.</translation>
    </message>
    <message>
        <source>The lowest error that any classifier can have on the true distribution.</source>
        <translation>El menor error que puede tener un clasificador sobre la verdadera distribución.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior, sin garantía.</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>Edgar Anderson and R. A. Fisher (1936), from scikit-learn (BSD-3-Clause).</source>
        <translation>Edgar Anderson y R. A. Fisher (1936), tomado de scikit-learn (BSD-3-Clause).</translation>
    </message>
    <message>
        <source>Kristen Gorman and Palmer Station LTER, packaged by Allison Horst, Alison Hill and Kristen Gorman (CC0).</source>
        <translation>Kristen Gorman y Palmer Station LTER, empaquetado por Allison Horst, Alison Hill y Kristen Gorman (CC0).</translation>
    </message>
    <message>
        <source>F5 stops presenting. F2 shows all controls. F1 lists the keys.</source>
        <translation>F5 termina la presentación. F2 muestra todos los controles. F1 lista las teclas.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Pin this boundary</source>
        <translation>Fijar esta frontera</translation>
    </message>
    <message>
        <source>Remove the pins</source>
        <translation>Quitar las fronteras fijadas</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Play a parameter through its range</source>
        <translation>Recorrer el intervalo de un parámetro</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Raise C</source>
        <translation>Subir C</translation>
    </message>
    <message>
        <source>Lower C</source>
        <translation>Bajar C</translation>
    </message>
    <message>
        <source>Raise γ</source>
        <translation>Subir γ</translation>
    </message>
    <message>
        <source>Lower γ</source>
        <translation>Bajar γ</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Fit the view to the points</source>
        <translation>Ajustar la vista a los puntos</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Show all controls</source>
        <translation>Mostrar todos los controles</translation>
    </message>
    <message>
        <source>Stop a sweep or a fit, clear the selection, or stop presenting</source>
        <translation>Parar un barrido o un ajuste, vaciar la selección o dejar de presentar</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>Mostrar u ocultar la respuesta</translation>
    </message>
    <message>
        <source>Reset the step</source>
        <translation>Reiniciar el paso</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Your own lesson</source>
        <translation>Tu propia lección</translation>
    </message>
    <message>
        <source>Add this scene as a step…</source>
        <translation>Añadir esta escena como paso…</translation>
    </message>
    <message>
        <source>Remove the last step</source>
        <translation>Quitar el último paso</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probarla</translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation>Guardarla…</translation>
    </message>
    <message>
        <source>Start another</source>
        <translation>Empezar otra</translation>
    </message>
    <message>
        <source>Start from the open lesson</source>
        <translation>Partir de la lección abierta</translation>
    </message>
    <message>
        <source>Best so far, with %1 folds: %2 at %3.</source>
        <translation>Lo mejor hasta ahora, con %1 pliegues: %2 en %3.</translation>
    </message>
    <message>
        <source>%1 needs columns called “%2” and “%3”, as the axes of the training points are.</source>
        <translation>%1 necesita columnas llamadas «%2» y «%3», como los ejes de los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>No label in %1 is a class of the training points.</source>
        <translation>Ninguna etiqueta de %1 es una clase de los puntos de entrenamiento.</translation>
    </message>
    <message>
        <source>C·weight</source>
        <translation>C·peso</translation>
    </message>
    <message>
        <source>at the bound, α = %1</source>
        <translation>en la cota, α = %1</translation>
    </message>
    <message>
        <source>It lies outside the margin, so α = 0. It counts only towards what is derived from all points, such as γ = scale.</source>
        <translation>Está fuera del margen, así que α = 0. Solo cuenta para lo que se calcula con todos los puntos, como γ = scale.</translation>
    </message>
    <message>
        <source>It is on the right side but inside the margin, so it pays slack and α is at its bound, %1.</source>
        <translation>Está en el lado correcto pero dentro del margen, así que paga holgura y α está en su cota, %1.</translation>
    </message>
    <message>
        <source>It is inside the margin. Its α would rise to its bound if training went on.</source>
        <translation>Está dentro del margen. Su α subiría hasta su cota si el entrenamiento siguiera.</translation>
    </message>
    <message>
        <source>It is misclassified, so its slack is at least 1 and α is at its bound, %1.</source>
        <translation>Está mal clasificado, así que su holgura es al menos 1 y α está en su cota, %1.</translation>
    </message>
    <message>
        <source>It is misclassified. Its α would rise to its bound if training went on.</source>
        <translation>Está mal clasificado. Su α subiría hasta su cota si el entrenamiento siguiera.</translation>
    </message>
    <message>
        <source>with α = %1</source>
        <translation>con α = %1</translation>
    </message>
    <message>
        <source>The command must read these points from a file. Save this scene, open it as a project, and copy the command there.</source>
        <translation>La orden debe leer estos puntos de un archivo. Guarda esta escena, ábrela como proyecto y copia la orden desde allí.</translation>
    </message>
    <message>
        <source>%1 is not a number. Correct it, or leave the cell empty to skip the row.</source>
        <translation>%1 no es un número. Corrígelo, o deja la celda vacía para omitir la fila.</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionado</translation>
    </message>
    <message>
        <source>It lies outside the margin, so α = 0. But no point lies on the margin, and as the nearest it helps to fix b.</source>
        <translation>Está fuera del margen, así que α = 0. Pero ningún punto está sobre el margen y, por ser el más cercano, ayuda a fijar b.</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>Copiado al portapapeles</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 píxeles</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Hay una exportación en curso. ¿Salir sin terminarla?</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
</context>
</TS>
