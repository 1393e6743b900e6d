; What music and sound effects share. Both are relocatable code, which the build puts only in games that use it.
;
; The Game record has four entries. Each is a JMP, or an RTS in a game without that part, and may change A, X and Y.
;
;   play_sound     The interrupt calls it below the panel. On PAL and NTSC alike it calls play_effects and then the song's
;                  player 50 times a second. It sets the volume, also when no song plays.
;   play_effects   A frame of the effects.
;   start_sound    Starts effect A, or none for 0, from the main thread. It keeps X and Y.
;   start_music    Starts tune X of song A, from the main thread, unless that is playing. It may load, and then leaves the
;                  video paused. See MUSIC_ in sound.def.
;
; An effect gets voice X (0-2) with take_voice, and writes all its registers. To give it back, it closes the gate and
; zeroes voice_priorities,x. The song goes on unheard meanwhile, and returns with its next note on that voice.

.include "module.inc"

FULL_VOLUME = $0f

voice_priorities = game + Game::voice_priorities ; of the effect on each voice, or 0
voice_offsets    = game + Game::voice_offsets ; from SID, where the song writes
song_voices      = game + Game::song_voices ; the bits of SID_FILTER that the song may set

; sound_scratch is four bytes of zero page for any routine of the interrupt's. Nothing is kept there between calls.

; In the interrupt.   In:  X the voice, A the effect's priority, from 1.   Changes: A.
.macro take_voice
    sta voice_priorities,x
    lda #VOICE_TAKEN
    sta voice_offsets,x
    txa ; 0, 1, 2 to all but bit 0, 1, 2
    cmp #2
    adc #1
    eor #$ff
    and song_voices
    sta song_voices
.endmacro

; Corrects a frequency for NTSC's faster clock: lowers it by 1/32 + 1/256 + 1/512. On PAL it does nothing.
; In and out: `pitch`, a word.   Changes: A, X, and the word `spare`.
.macro tune_pitch pitch, spare
    .local done, halve
    lda line_cycles
    cmp #PAL_LINE_CYCLES
    beq done
    copy_word spare, pitch
    ldx #5
halve:
    lsr spare + 1
    ror spare
    dex
    bne halve
    lda pitch + 1
    tax
    adc spare ; with the carry, which rounds
    sta spare
    bcc :+
    inc spare + 1
:   txa
    lsr
    adc spare
    bcc :+
    inc spare + 1
:   eor #$ff
    sec
    adc pitch
    sta pitch
    lda pitch + 1
    sbc spare + 1
    sta pitch + 1
done:
.endmacro
