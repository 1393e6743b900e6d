; Plays a song, which exporters/music has compiled from GoatTracker's. Each song gets a copy with only the parts that it
; uses. docs/music.md has the cycles.
;
; A voice counts each row's ticks down. It reads the next row when as many are left as its instrument's gate timer, and
; starts it at 0. All routines keep X, the voice. A table's rows count from 1, and row 0 stops it.

.include "sound.inc"
.include "tailor.inc"

GATE_CLOSED = ROW_KEY_OFF ; masks for the waveform
GATE_OPEN   = ROW_KEY_ON

.enum Command ; GoatTracker's numbers
    none
    slide_up
    slide_down
    slide_to_note
    vibrato
    attack_decay
    sustain_release
    waveform
    wave_table
    pulse_table
    filter_table
    filter_control
    cutoff
    volume
    funk_tempo
    tempo
.endenum

source = sound_scratch ; a pattern or an order list

    tailored

; A Song
    jmp start
    jmp play
    table chip
    table pitch_bytes
    table pitches

; From the main thread.   In:  A the tune.   Changes: A, X, Y.
.proc start
    sta order_list
    asl
    adc order_list
    tay
    lda #0
    sta SID_FILTER
    ldx #VARIABLE_BYTES
:   sta variables - 1,x
    dex
    bne :-
  with command_volume
    lda #FULL_VOLUME
    sta volume
  end_with
  with funk_tempo
    lda first_tempo
    sta funk_tempos
    sta funk_tempos + 1
  end_with
next_voice:
    tya
    sta order_list,x
    lda first_tempo
    sta tempo,x
    inc tick,x
    lda #GATE_CLOSED
    sta gate,x
    iny
    inx
    cpx #VOICES
    bne next_voice
    rts
.endproc

; Plays a frame.   Changes: A, X, Y.
play:
.include "player/filter.inc"
    ldx #0
  with voice_2
    jsr play_voice
    inx
  end_with
  with voice_3
    jsr play_voice
    inx
  end_with

play_voice:
    dec tick,x
    beq to_start_row
    bpl run_wave
    lda tempo,x ; only now, so that a row's command sets its own length on all voices
  with funk_tempo
    cmp #2
    bcs :+
    tay
    eor #1
    sta tempo,x
    lda funk_tempos,y
:
  end_with
    sta tick,x

.include "player/wave.inc"
.include "player/pulse.inc"
.include "player/patterns.inc"
.include "player/rows.inc"
.include "player/commands.inc"
.include "player/slides.inc"
.include "player/tables.inc"

    end_of_code

own_offsets: .byte 0, VOICE_REGISTERS, 2 * VOICE_REGISTERS
own_bits:    .byte 1, 2, 4

variables:
tick:           .res VOICES
tempo:          .res VOICES ; 0 and 1 choose a funk tempo
gate_timer:     .res VOICES
order_list:     .res VOICES
order_at:       .res VOICES
transpose:      .res VOICES
repeats:        .res VOICES
pattern:        .res VOICES
pattern_low:    .res VOICES
pattern_high:   .res VOICES
pattern_left:   .res VOICES ; bytes
rests:          .res VOICES
instrument:     .res VOICES
next_note:      .res VOICES ; 0 for none
command:        .res VOICES
argument:       .res VOICES
note:           .res VOICES ; in the low seven bits
last_pitch:     .res VOICES ; an index of pitches
effect:         .res VOICES ; the last Command up to vibrato
speed_row:      .res VOICES
vibrato_wait:   .res VOICES
vibrato_phase:  .res VOICES
frequency_low:  .res VOICES
frequency_high: .res VOICES
target_low:     .res VOICES ; of a slide to the note
target_high:    .res VOICES
waveform:       .res VOICES
gate:           .res VOICES
wave_row:       .res VOICES
wave_waited:    .res VOICES
pulse_row:      .res VOICES
pulse_time:     .res VOICES
width_low:      .res VOICES
width_high:     .res VOICES
funk_tempos:    .res 2
filter_row:     .res 1
filter_time:    .res 1
filter_control: .res 1
filter_band:    .res 1
cutoff:         .res 1
volume:         .res 1
VARIABLE_BYTES = * - variables
