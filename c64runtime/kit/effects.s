; Plays effects made of chars over the map, which they leave as it is.
;
; A redraw wipes them, so they are painted again behind it, a few rows at a time. It also trusts the colours that are on
; the screen, so the cells that an effect has scrolled away from get the map's. The game's own thread paints only while
; no redraw can start.

.include "kit.inc"

word_settings effect_codes, effect_colours ; for each cell of each frame, by rows; code 0 is a hole
word_settings effect_starts, effect_widths, effect_heights, effect_sizes, effect_ticks ; for each effect, from 1
word_settings effect_limits ; for each tileset: the first effect that it has no room for
byte_settings first_tileset
.importzp first_y
.import loaded_tileset, copy_due
.export start_effect, play_on_actor, effect_column, effect_row

SLOTS         = 4
MOST_ROWS     = 4 ; of an effect
SHOWN_COLUMNS = COLUMNS - 1
EFFECTS       = Type::weapon + 1 ; a defeat's in the high nibble; a wound's, or a shot's end, in the low

; The rows that are done before the redraw's third band, and before its fourth
UPPER_ROWS  = 11
MIDDLE_ROWS = 17

section variables
slot_effect: .res SLOTS ; 0 if it is free
slot_cell:   .res SLOTS ; its frame's first; the next effect's once it is over
slot_timer:  .res SLOTS
slot_due:    .res SLOTS ; not 0 if the screen has another frame
slot_column: .res SLOTS ; of its top left, in the area's chars
slot_row:    .res SLOTS

effect_column: .res 1
effect_row:    .res 1

section code

hook_call enter_place, clear_actors, clear_effects, clear_on
; Changes: A, X.
.proc clear_effects
    lda #0
    ldx #SLOTS - 1
:   sta slot_effect,x
    dex
    bpl :-
    jmp clear_on
.endproc

hook sound_actor, show_wound, sound_on
; Plays the effect that goes with a wound's or a defeat's sound.
; In:  as sound_actor.
.proc show_wound
    .assert Type::defeat_sound = Type::hurt_sound + 1 && Type::defeat_sound = .sizeof(Type) - 1, error, "the last two"
    cpy #Type::hurt_sound
    jcc sound_on
    tya
    pha
    jsr sound_on
    pla
    cmp #Type::defeat_sound
    falls_into play_own
.endproc

; In:  X actor, type, carry set for its defeat.   Changes: A, Y.
.proc play_own
    ldy #EFFECTS
    lda (type),y
    bcc :+
  .repeat 4
    lsr
  .endrepeat
:   and #$0f
    beq no_effect
    falls_into play_on_actor
.endproc

; Starts an effect in the middle of an actor's body.
; In:  X actor, A effect.   Changes: A, Y.
.proc play_on_actor
    tay
    lda actor_x_low,x
    asl
    lda actor_x_high,x
    rol
    sta effect_column
    lda actor_above,x
    lsr
    adc #5
  .repeat 3
    lsr
  .endrepeat
    sta effect_row
    lda actor_y_low,x
    asl
    lda actor_y_high,x
    rol
    sec
    sbc effect_row
    sta effect_row
    falls_into start_effect
.endproc

; Starts an effect, if the tileset has its chars and a slot is free.
; In:  Y effect; effect_column and effect_row, the area's char at its middle.   Changes: A.
start_effect:
    txa
    pha
  with effect_limits
    tya
    ldx loaded_tileset
    cmp effect_limits - first_tileset,x
    bcs started
  end_with
    ldx #SLOTS
:   dex
    bmi started
    lda slot_effect,x
    bne :-
    lda effect_widths - 1,y
    lsr
    eor #$ff
    sec
    adc effect_column
    sta slot_column,x
    lda effect_heights - 1,y
    lsr
    eor #$ff
    sec
    adc effect_row
    sta slot_row,x
    lda effect_starts - 1,y
    sta slot_cell,x
    lda effect_ticks - 1,y
    sta slot_timer,x
    inc slot_timer,x
    tya
    sta slot_due,x
    sta slot_effect,x ; last, as a redraw may come at any time
started:
    pla
    tax
no_effect:
    rts

  with shot_effects
hook remove_actor, show_end, remove_on
; Plays the effect of a shot that ends.
; In:  X actor.
.proc show_end
    lda actor_flags,x
    and #TYPE_MINOR | TYPE_PICKUP
    cmp #TYPE_MINOR
    bne :+
    jsr find_own_type
    clc
    jsr play_own
:   jmp remove_on
.endproc
  end_with

hook_call show_world, tick_actors, tick_effects, tick_on
; Moves each effect on, and paints a new frame unless a redraw is about to.
; Changes: A, X, Y.
.proc tick_effects
    jsr tick_on
    ldx #SLOTS - 1
next:
    ldy slot_effect,x
    beq skip
    lda slot_cell,x
    cmp effect_starts,y
    bcc playing
    lda slot_due,x
    bne show
    sta slot_effect,x
    beq skip
playing:
    dec slot_timer,x
    bne show
    adc effect_sizes - 1,y
    sta slot_cell,x
    lda effect_ticks - 1,y
    sta slot_timer,x
    sta slot_due,x
show:
    lda slot_due,x
    beq skip
    .assert QUEUE_SIZE = 4, error, "one for each"
    lda queue_redraw
    ora queue_redraw + 1
    ora queue_redraw + 2
    ora queue_redraw + 3
  with reu
    ora copy_due
  end_with
    bne skip
    sta slot_due,x
    sta first_row
    lda #VIEW_ROWS
    sta end_row
    jsr paint_effect
skip:
    dex
    bpl next
    rts
.endproc

; Widens what is painted by the char that the view moves.
hook redraw, redraw_with_effects, redraw_on
.proc redraw_with_effects
    txa
    sec
    sbc drawn_column
    sta moved_x
    tya
    sec
    sbc drawn_row
    sta moved_y
    lda #0
    sta end_row
    jsr redraw_on
rest:
    lda #VIEW_ROWS
    bne paint_rows
.endproc

  with reu
hook copy_view, copy_with_effects, copy_on
; In:  as copy_view.
.proc copy_with_effects
    jsr copy_on
    lda #0
    sta end_row
    beq redraw_with_effects::rest
.endproc
  end_with

; draw_view comes here too, from whatever row the last painting ended in.
hook_call draw_bands, both_6_fetch, paint_around_band, band_on
hook_call from_half_row, both_6_fetch, paint_around_band
.proc paint_around_band
    lda #UPPER_ROWS
    jsr paint_rows
    ldy first_y
    jsr band_on
    lda #MIDDLE_ROWS
    falls_into paint_rows
.endproc

; Paints all effects, from where the last call ended.
; In:  A the screen's row to stop at.   Changes: A, X, Y.   70 cycles if there are none.
.proc paint_rows
    ldx end_row
    stx first_row
    sta end_row
    ldx #SLOTS - 1
next:
    ldy slot_effect,x
    beq skip
    lda #0
    sta slot_due,x
    lda slot_row,x
    sec
    sbc drawn_row
    clc
    adc #MOST_ROWS
    cmp first_row
    bcc skip
    sbc end_row
    bcc :+
    cmp #MOST_ROWS + 1
    bcs skip
:   jsr paint_effect
skip:
    dex
    bpl next
    rts
.endproc

; Paints an effect's frame, and the map in its holes. It changes none of the main thread's memory.
; In:  X slot, Y its effect; first_row and end_row.   Changes: A, Y.
; About 60 cycles for each of its chars, 110 for each of the map's, and 120 for each row.
.proc paint_effect
    stx slot
    lda slot_cell,x
    sta cell
    cmp effect_starts,y
    lda effect_heights - 1,y
    sta rows
    bcc :+
    lda #0
:   sta height
    lda effect_widths - 1,y
    sta width
    lda slot_column,x
    sta left
    sec
    sbc drawn_column
    sta screen_left
    lda slot_row,x
    sta top
::moved_y = * + 1
    ldy #0
    bmi row
    beq row
    inc rows
    dey
row:
    sty line
    lda #0
height = * + 1
    cpy #0
    bcs :+
width = * + 1
    ora #0
:   sta span
    tya
    clc
top = * + 1
    adc #0
    tay
    sec
    sbc drawn_row
::first_row = * + 1
    cmp #0
    bcc next_row
::end_row = * + 1
    cmp #0
    bcs next_row
    jsr paint_row
next_row:
    lda cell
    clc
    adc span
    sta cell
line = * + 1
    ldy #0
    iny
rows = * + 1
    cpy #0
    bne row
slot = * + 1
    ldx #0
    rts

; In:  A the screen's row, Y the area's, carry clear.
paint_row:
    sta char
    asl
    asl
    adc char
    asl
    ldx #SCREEN / $400
    stx char + 1
  .repeat 2
    asl
    rol char + 1
  .endrepeat
    sta char
    sta colour
    lda char + 1
    eor #>(SCREEN ^ COLOUR_RAM)
    sta colour + 1
    tya
    lsr
    tax
    lda row_low,x
    sta map
    lda row_high,x
    sta map + 1
    tya
    and #1
    asl
    sta lower
    ldx width
::moved_x = * + 1
    ldy #0
    bmi :+
    beq :+
    inx
    dey
:   stx columns
column:
    sty place
span = * + 1
    cpy #0
    bcs hole
    tya
cell = * + 1
    adc #0
    tax
    ldy effect_colours,x
    lda effect_codes,x
    bne put
hole:
    lda place
    clc
left = * + 1
    adc #0
    tay
    and #<~1
    tax
map = * + 1
    lda a:0,x
    tax
    tya
    and #1
lower = * + 1
    ora #0
    tay
    .assert (tileset + Tileset::top_left) & $3ff = 0, error, "the corner is part of the page"
    ora #>(tileset + Tileset::top_left)
    sta code_plane
    lda tileset + Tileset::method,x
    bne :+
    ldy #3 ; a tile that writes no colour has its own only here
:   lda colour_planes,y
    sta colour_plane
colour_plane = * + 2
    ldy a:0,x
code_plane = * + 2
    lda a:0,x
put:
    pha
place = * + 1
    lda #0
    clc
screen_left = * + 1
    adc #0
    tax
    pla
    cpx #SHOWN_COLUMNS
    bcs :+
char = * + 1
    sta a:0,x
    tya
colour = * + 1
    sta a:0,x
:   ldy place
    iny
columns = * + 1
    cpy #0
    bne column
    rts

colour_planes:
    .hibytes tileset + Tileset::method, tileset + Tileset::colour_top_right
    .hibytes tileset + Tileset::colour_bottom_left, tileset + Tileset::colour_bottom_right
.endproc
