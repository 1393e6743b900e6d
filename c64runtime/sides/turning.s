; Asks for the disk side that has a file, before the loader reads it. It is only in games of several sides, where it
; takes over the loader's entry. sides.def describes the file that tells the sides apart.

.include "module.inc"

PANEL_BYTES = 2 * SECOND_ROW
NUMBER      = $fe ; in a text
END         = $ff

own_entry    = game + Game::start_sides + 1 ; the loader's, for an ending to put back
kept_chars   = LOAD_BUFFER
kept_colours = LOAD_BUFFER + PANEL_BYTES

; Game::start_sides. The game's file has just been read, so the disk in the drive is one of its sides.
; Changes: A, X, Y.
.proc start
    lda loader_load + 1
    sta load_file
    sta own_entry
    lda loader_load + 2
    sta load_file + 1
    sta own_entry + 1
    lda #<load
    sta loader_load + 1
    lda #>load
    sta loader_load + 2
    ; falls into read_side
.endproc

; Finds out what is in the drive.
; Out: side, whose number is 0 for a disk of another game or build; otherwise places too.   Changes: A, X, Y.
.proc read_side
    lda frames_ready
    sta read_at
    lda #0
    sta side + Side::number
    sta index
    lda #SIDE_FILE
    jsr loader_find
    bcs done
header:
    jsr read_byte
known = * + 1
    cpx #0
    bcs :+
    cmp side,x
    bne done
:   sta side,x
    cpx #.sizeof(Side) - 1
    bne header

    .assert Side::number = .sizeof(Side) - 1, error, "all before the number is the same on each side"
    stx known
    lda side + Side::size
    sbc #.sizeof(Side) - .sizeof(Side::size) + 1 ; the carry is set
    sta last_file
    lda #0
    sta index
place:
    jsr read_byte
    sta places,x
last_file = * + 1
    cpx #0
    bne place
done:
    rts

read_byte:
    jsr loader_byte
index = * + 1
    ldx #0
    inc index
    rts
.endproc

; In:  X a file.   Out: A a side that has it; Z if that is in the drive.
.proc find_side
    lda places,x
    and #<~WITH_THE_LEVEL
    cmp side + Side::number
    rts
.endproc

; loader_load. The player may have changed the disk unasked, so it looks again if the game has gone on.
.proc load
    sta file
    ldx #no_text - texts
    stx complaint
    cmp loaded_level
    beq look
    lda frames_ready
::read_at = * + 1
    cmp #0
    beq choose
look:
    jsr await_disk
choose:
    ldx file
    jsr find_side
    beq found
    .assert WITH_THE_LEVEL = $80, error, "tested as the sign"
    ldy places,x
    bpl ask
    ldx loaded_level
    jsr find_side
    bne ask
    ldx file
    jsr find_side
ask:
    jsr ask_for_side
    jsr await_disk
    ldx #other_side - texts
    lda side + Side::number
    bne :+
    ldx #other_disk - texts
:   stx complaint
    jmp choose
found:
    txa
::load_file = * + 1
    jmp a:0
.endproc

; As read_side, but gives a disk that is only just going in two and a half seconds more.
.proc await_disk
    SETTLING_FRAMES = 125

    jsr read_side
    lda side + Side::number
    bne done
    ldx #SETTLING_FRAMES
:   bit VIC_CONTROL_Y
    bpl :-
:   bit VIC_CONTROL_Y
    bmi :-
    dex
    bne :--
    jmp read_side
done:
    rts
.endproc

; Borrows the panel until fire is pressed. It leaves the screen off, and the interrupts as they were.
; In:  A the side.   Changes: A, X, Y, LOAD_BUFFER.
.proc ask_for_side
    tay
    ldx #PANEL_BYTES - 1
:   lda PANEL_CHARS,x
    sta kept_chars,x
    lda PANEL_COLOURS,x
    sta kept_colours,x
    lda #' ' - FONT_FIRST
    sta PANEL_CHARS,x
    lda #WHITE
    sta PANEL_COLOURS,x
    dex
    bpl :-
    tya
    ldx #request - texts
    ldy #SECOND_ROW + 1
    jsr print
    lda side + Side::number
    ldx complaint
    ldy #1
    jsr print

    lda split_line
    bne :+
    lda #VIEW_TOP + VIEW_HEIGHT - 1 ; no area has been entered yet
    sta split_line
:   php
    jsr start_video
    lda #JOY_FIRE
:   bit CIA1_PORT_A
    beq :-
:   bit CIA1_PORT_A
    bne :-
:   bit CIA1_PORT_A
    beq :-
    jsr pause_video
    pla
    and #INTERRUPTS_OFF
    beq :+
    jsr stop_video

:   ldx #PANEL_BYTES - 1
:   lda kept_chars,x
    sta PANEL_CHARS,x
    lda kept_colours,x
    sta PANEL_COLOURS,x
    dex
    bpl :-
    rts
.endproc

; In:  X a place in texts, Y a place in the panel, A the text's number.   Changes: A, X, Y.
.proc print
    sta number
next:
    lda texts,x
    inx
    cmp #NUMBER
    bcc put
    bne done
number = * + 1
    lda #0
    .assert MAX_SIDES < 20, error, "the first of two digits is 1"
    cmp #10
    bcc digit
    lda #'1' - FONT_FIRST
    sta PANEL_CHARS,y
    iny
    lda number
    sbc #10
digit:
    ora #'0' - FONT_FIRST
put:
    sta PANEL_CHARS,y
    iny
    bne next
done:
    rts
.endproc

; # stands for the number.
.macro text words
  .repeat .strlen(words), i
    .if .strat(words, i) = '#'
      .byte NUMBER
    .else
      .byte .strat(words, i) - FONT_FIRST
    .endif
  .endrepeat
    .byte END
.endmacro

texts:
request:    text "Insert side # and press fire."
other_side: text "That is side #."
other_disk: text "That is not a side of this game."
no_text = * - 1

file:      .res 1
complaint: .res 1 ; a place in texts
side:      .tag Side
places:           ; the build leaves a byte here for each file
