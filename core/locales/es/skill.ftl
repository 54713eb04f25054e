## Finding a better move

find-better = Mejorarla
a-second-try = Segundo intento
goal-better = Busca una jugada mejor
you-can-win-here = Aquí, con la jugada correcta, puedes ganar.
you-can-hold-here = Aquí, con la jugada correcta, puedes evitar la derrota.
your-old-move = Esa fue tu jugada de antes
that-is-better = ¡Esa es mejor!

## Your Mistakes

your-mistakes = Tus errores
    .explained =
        Pebbles guarda las jugadas que te costaron una victoria o un empate, hasta tres por partida. No cuentan las partidas de dos jugadores en un mismo dispositivo.
        Cada error vuelve al día siguiente, luego a los 3 días y luego a los 7, con el tablero girado o reflejado. Resuélvelo tres veces seguidas y quedará aprendido. Te esperan, tardes lo que tardes en volver.
from-your-games = Retos de tus propias partidas
practise-mistakes = { $count ->
    [1] Repasa un error
   *[other] Repasa { $count } errores
}
no-mistakes-kept = No hay nada que practicar. Juega una partida y vuelve por aquí.
none-due = Hoy no hay nada pendiente.
mistakes-learnt = Has aprendido de { $count ->
    [1] un error
   *[other] { $count } errores
}.
comes-back-in = { $days ->
    [1] Vuelve mañana
   *[other] Vuelve en { $days } días
}
mistake-learnt = ¡Aprendido! Ya no volverá.
skip = Omitir
drop = Quitar
drop-this-mistake = ¿Quitar este error?
dropping-is-for-good = No volverá nunca, aunque repitas la misma jugada.
drop-it = Quitarlo
keep = Dejarlo

## Progress

progress = Progreso
progress-intro = Juega unas partidas y aquí verás qué tal juegas, qué puedes mejorar y tus medallas.
in-all = En total
your-skill = Tu nivel
plays-like = Tu nivel: { $name }
skill-needs-games = Juega { $count ->
    [1] una partida
   *[other] { $count } partidas
} más sin ayuda para verlo.
skill-unclear = Tus últimas partidas no lo dejan claro. Prueba con otro rival o con el otro bando.
skill-up = Superaste el nivel de { $name }, según tus últimas partidas.
skill-level = Una estimación, según tus últimas partidas.
skill-down = Hace poco tenías el nivel de { $name }.
spoken-skill = Gráfico de tu nivel, de las partidas más antiguas a las más nuevas: { $names }.
skill-explained = El nivel es una estimación. Mide cuánto hay que anticiparse para hacer tus jugadas, así que no importa quién ganó.
next-aim = Tu próxima meta
aim-to-win = Gánale a { $name } con { $side-inside }
aim-to-draw = Empata una partida larga contra { $name } con { $side-inside }
mastered = Dominado
every-aim-met = Lograste lo máximo posible con los dos bandos.
daily-puzzles = Retos diarios
best-run = Mejor racha: { $days ->
    [1] un día
   *[other] { $days } días seguidos
}

## What to work on, and the sets of puzzles. Each .fault ends the sentence of in-recent-games.

work-on = Para mejorar: { $topic }
practise-these = Practicar
in-recent-games = En { $count } de tus últimas { $games } partidas, { $fault }.
topic-finishing = Rematar la partida
    .fault = no viste una forma de ganar
topic-safety = Ver el peligro
    .fault = dejaste ganar a tu rival cuando podías evitarlo
topic-threats = Crear y frenar amenazas
    .fault = no viste una amenaza fuerte, tuya o de tu rival
topic-centre = El centro
    .fault = el centro te costó una victoria o un empate
topic-squeezing = El cerco
    .fault = contando las jugadas habrías salvado una victoria o un empate
topic-crossings = Los cruces
    .fault = cediste un cruce que necesitabas
topic-walls = Los muros
    .fault = un muro te costó una victoria o un empate
topic-taking = Capturar fichas
    .fault = se te escapó una ficha que debías capturar
topic-guarding = Proteger tus fichas
    .fault = dejaste que te capturaran una ficha
topic-traps = Las trampas
    .fault = no viste una trampa, tuya o de tu rival
by-idea = Por tema
picked-for-you = A tu medida
three-more = Tres más
extra-of = Extra { $number } de { $count }

## Helper

helper = Ayudante
    .detail = Marca la jugada que gana y avisa antes de una que pierde de inmediato. La partida cuenta como «con ayuda».
turn-on-helper = Usar Ayudante
helper-offered = ¿Quieres ayuda? El Ayudante marca la jugada que gana y te avisa antes de una que pierde de inmediato.
with-helper = Con Ayudante
look-out = ¡Cuidado!
you-can-win-now = ¡Ya puedes ganar! Busca la marca verde.
choose-again = Elegir otra
play-anyway = Jugarla igual

## What the opponents say. Chick is small and eager, Rabbit gentle, Fox playful and Owl calm.

remark = «{ $remark }»
quoted-remark = { $name }: «{ $remark }»
chick-says =
    .meeting = ¡Pío! Yo también estoy aprendiendo.
    .blocked = ¡Oh! Llegaste primero.
    .robbed = ¡Ay! ¿Adónde se fue?
    .taking = ¡Una para mí! ¿Lo viste?
    .squeezed = ¡Pío! Aquí ya casi no quepo.
    .squeezing = ¡Uy, qué apretadito está todo!
    .beaten = ¡Vaya! ¡Otra, otra!
    .level = ¡Lo logramos los dos!
    .winning = ¿Yo? ¿Gané yo? ¡Pío!
rabbit-says =
    .meeting = ¡Hola! Tómate el tiempo que quieras.
    .blocked = ¡Lo viste! Qué buen ojo.
    .robbed = ¡Por mis bigotes! Bien hecho.
    .taking = Me llevo esta prestada.
    .squeezed = ¡Casi no puedo ni saltar!
    .squeezing = ¡Cuidado! Te quedas sin espacio.
    .beaten = ¡Ibas un salto por delante!
    .level = Qué partida tan igualada.
    .winning = Qué divertido. ¿Otra?
fox-says =
    .meeting = ¡Buenas! Me encantan los juegos de astucia.
    .blocked = Ajá, me descubriste.
    .robbed = ¡En mis propias narices!
    .taking = Un zorro no puede resistirse.
    .squeezed = Casi me pisas la cola.
    .squeezing = Acogedor ese rincón, ¿verdad?
    .beaten = ¡Me ganas en astucia! Bravo.
    .level = Somos tal para cual.
    .winning = ¡Me hiciste pensar!
owl-says =
    .meeting = Adelante. Pensemos juntos.
    .blocked = Bien visto.
    .robbed = Una decisión valiente.
    .taking = Algo se pierde, algo se aprende.
    .squeezed = Una rama estrecha. Qué interesante.
    .squeezing = Respira y mira todo el tablero.
    .beaten = Impecable. Me inclino ante ti.
    .level = Jugaste con sabiduría.
    .winning = Cada partida nos enseña algo.
